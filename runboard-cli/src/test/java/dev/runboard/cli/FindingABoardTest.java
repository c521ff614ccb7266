package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.http.HttpServletRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindingABoardTest extends OnABoard {
    private final List<String> tokensSeen = new CopyOnWriteArrayList<>();

    private boolean noteToken(HttpServletRequest request) {
        tokensSeen.add(String.valueOf(request.getHeader("Runboard-Token")));
        return false;
    }

    @Test
    void withNoBoardOrSeveralItSaysHowToNameOne() throws Exception {
        assertThat(Invocation.of(home.resolve("empty"), "list-runs").trouble()).contains("No board", "--url");
        try (TestBoard other = new TestBoard(home, "bank", Map.of())) {
            assertThat(board.command("list-runs").trouble())
                    .contains("2 boards", "--url " + board.url, "--url " + other.url);
            assertThat(board.command("list-runs", "--url", other.url + "/").out(0))
                    .contains("\"total\":0");
        }
        assertThat(board.command("list-runs", "--url", "localhost").trouble()).contains("Use the board's address");
        assertThat(board.command("list-runs", "--url", "").trouble()).contains("--url is empty");
    }

    @Test
    void aTokenGoesOnlyToTheAddressThatItIsFor() throws Exception {
        try (TestBoard remote = new TestBoard(home.resolve("elsewhere"), "bank", Map.of())) {
            remote.front = (request, response) -> noteToken(request);
            assertThat(board.command("list-runs", "--url", remote.url).trouble())
                    .contains("turned the command away", "--token");
            assertThat(board.command(
                                    "runboard.url=" + board.url,
                                    "runboard.token=" + board.token,
                                    "list-runs",
                                    "--url",
                                    remote.url)
                            .trouble())
                    .contains("RUNBOARD_TOKEN was not sent");
            assertThat(tokensSeen).containsOnly("null");

            board.command("runboard.token=" + remote.token, "list-runs", "--url", remote.url)
                    .out(0);
            board.command("list-runs", "--url", remote.url, "--token", remote.token)
                    .out(0);
            board.front = (request, response) -> noteToken(request);
            tokensSeen.clear();
            board.command("runboard.token=" + remote.token, "list-runs").out(0);
            assertThat(tokensSeen).containsOnly(board.token);
        }
    }

    @Test
    void aTokenFileFromEarlierDoesNotLockOutOfABoardThatNeedsNone() throws Exception {
        Path other = home.resolve("other");
        Files.writeString(Files.createDirectories(other.resolve("bank")).resolve("token"), "stale");
        try (TestBoard local = new TestBoard(other, "bank", Map.of("runboard.access", "local"))) {
            assertThat(local.command("list-runs").out(0)).contains("\"total\":0");
        }
    }

    @Test
    void aRedirectIsNotFollowed() {
        board.front = (request, response) -> {
            noteToken(request);
            response.sendRedirect("/login?state=secret");
            return true;
        };

        assertThat(board.command("list-runs").trouble())
                .contains("/login", "follow no redirect")
                .doesNotContain("secret");
        assertThat(tokensSeen).hasSize(1);
    }

    @Test
    void aHostsOwnErrorForAWrongPathIsNotTakenForTheBoards() {
        board.front = (request, response) -> {
            response.setStatus(404);
            response.setContentType("application/problem+json");
            response.getWriter().print("{\"detail\":\"No static resource.\",\"instance\":\"/api/runs\"}");
            return true;
        };

        assertThat(board.command("list-runs").trouble()).contains("HTTP 404", "the console's path");
    }

    @ParameterizedTest
    @CsvSource({
        "text/html, <form>, a login page",
        "application/json, '{\"user\":1}', something else",
        "application/json, '{\"total\":1', something else"
    })
    void anAnswerThatIsNotTheBoardsIsExplained(String type, String body, String explanation) {
        board.front = (request, response) -> {
            response.setContentType(type);
            response.getWriter().print(body);
            return true;
        };

        assertThat(board.command("list-runs").trouble()).contains(board.url, explanation);
        assertThat(board.command("export-run", "one", "-f", "html").trouble()).contains(explanation);
    }
}
