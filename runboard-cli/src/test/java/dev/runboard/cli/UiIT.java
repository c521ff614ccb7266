package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.announce.Announcement;
import dev.runboard.announce.Announcements;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UiIT {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String OPENING = """
            {"publisher":"p","n":1,"at":1800000000000,"event":{"type":"runOpened","suite":"smoke"}}
            """;

    @TempDir
    Path home;

    private Launched ui(Map<String, String> environment, String... options) throws IOException {
        return Launched.jar(
                home,
                environment,
                Stream.concat(Stream.of("ui"), Stream.of(options)).toArray(String[]::new));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), BodyHandlers.ofString()).join();
    }

    /** Follows a sign-in link, and gives the cookie. */
    private static String signIn(String link) {
        HttpResponse<String> answer = send(HttpRequest.newBuilder(URI.create(link)));
        assertThat(answer.headers().firstValue("Location")).contains("runs");
        return answer.headers().firstValue("Set-Cookie").orElseThrow().split(";", 2)[0];
    }

    /** A browser that writes down the address it is given. */
    private Map<String, String> browserInto(Path file) throws IOException {
        Path script = Files.writeString(home.resolve("browser"), "#!/bin/sh\necho \"$1\" > '" + file + "'\n");
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
        return Map.of("BROWSER", script.toString());
    }

    @Test
    void itOpensTheBrowserSignedInServesThePageAtTheRootAndTurnsStrangersAway() throws Exception {
        Path opened = home.resolve("opened");
        try (Launched board = ui(browserInto(opened), "-p", "0")) {
            assertThat(send(board.request("/api/board")).statusCode()).isEqualTo(401);
            assertThat(send(board.request("/")).headers().firstValue("Location"))
                    .contains("runs");

            Launched.eventually(
                    () -> Files.exists(opened) && Files.readString(opened).endsWith("\n"));
            String cookie = signIn(Files.readString(opened).strip());
            HttpResponse<String> page = send(board.request("/runs").header("Cookie", cookie));
            assertThat(page.statusCode()).isEqualTo(200);
            String script = page.body().replaceFirst("(?s).*src=\"\\.(/assets/[^\"]+)\".*", "$1");
            assertThat(send(board.request(script)).statusCode()).isEqualTo(200);

            String printed = signIn(board.err().replaceFirst("(?s).*(http:\\S+code=\\w+).*", "$1"));
            assertThat(send(board.request("/api/session").header("Cookie", printed))
                            .body())
                    .contains("\"standalone\":true");
            assertThat(board.out() + board.err())
                    .doesNotContain(
                            Files.readString(home.resolve("runboard.ui/token")).strip());
        }
    }

    @Test
    void aRunPublishedThroughTheAnnouncementIsStillThereAfterAStopWithAViewerConnected() throws Exception {
        Path opened = home.resolve("opened");
        try (Launched board = ui(browserInto(opened), "--port", "0", "--no-browser")) {
            String url = board.url();
            assertThat(Invocation.of(home, "run", "--all").trouble()).contains("is running, but", "no scenarios");
            Announcement found = Announcements.find(home, null).get(0);
            assertThat(found.url()).isEqualTo(url);
            assertThat(send(board.request("/api/runs/r1/events")
                                    .header("Runboard-Token", found.token())
                                    .POST(HttpRequest.BodyPublishers.ofString(OPENING)))
                            .statusCode())
                    .isEqualTo(200);
            String token = Files.readString(found.folder().resolve("token")).strip();
            HttpRequest stream =
                    board.request("/api/stream").header("Runboard-Token", token).build();
            try (Stream<String> pushes =
                    HTTP.send(stream, BodyHandlers.ofLines()).body()) {
                assertThat(pushes.anyMatch(line -> line.contains("smoke"))).isTrue();
                assertThat(board.stop()).isZero();
            }
            assertThat(board.err()).hasLineCount(1);
            assertThat(home.resolve(".boards")).isEmptyDirectory();
            assertThat(opened).doesNotExist();
        }
        try (Launched again = ui(Map.of("RUNBOARD_TOKEN", "my-token"), "-np0")) {
            assertThat(send(again.request("/api/runs/r1").header("Runboard-Token", "my-token"))
                            .body())
                    .contains("\"suite\":\"smoke\"");
        }
    }

    @Test
    void aSecondBoardIsToldWhoHoldsThePortAndWhoHoldsTheFolder() throws Exception {
        try (Launched first = ui(Map.of(), "-np0")) {
            String holder = first.url() + " (process " + first.pid() + ")";
            try (Launched samePort =
                    ui(Map.of(), "-np" + URI.create(first.url()).getPort())) {
                assertThat(samePort.exitCode()).isEqualTo(2);
                assertThat(samePort.err())
                        .contains("another runboard ui", holder, "--port")
                        .hasLineCount(1);
            }
            try (Launched sameFolder = ui(Map.of(), "-np0")) {
                assertThat(send(sameFolder.request("/api/ping")).statusCode()).isEqualTo(200);
                assertThat(sameFolder.err()).contains("temporary folder", "runboard.home", holder);
                assertThat(sameFolder.stop()).isZero();
            }
        }
    }

    @Test
    void aPortThatAnotherProgramHoldsIsExplained() throws Exception {
        try (ServerSocket other = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Launched board = ui(Map.of(), "-np" + other.getLocalPort())) {
            assertThat(board.exitCode()).isEqualTo(2);
            assertThat(board.err()).contains("port " + other.getLocalPort(), "another program", "--port");
            assertThat(board.out()).isEmpty();
        }
    }

    @Test
    void anIdleBoardStopsByItself() throws Exception {
        try (Launched board = ui(Map.of(), "-np0", "-i", "1s")) {
            assertThat(board.exitCode()).isZero();
            assertThat(board.err()).contains("after 1s with no viewer");
            assertThat(home.resolve(".boards")).isEmptyDirectory();
        }
    }

    @Test
    void aMissingBrowserCostsOnlyARemark() throws Exception {
        try (Launched board = ui(Map.of("BROWSER", home.resolve("missing").toString()), "-p0")) {
            Launched.eventually(() -> board.err().contains("No browser was opened"));
            assertThat(send(board.request("/api/ping")).statusCode()).isEqualTo(200);
        }
    }

    @Test
    void withLocalAccessItNeedsNoSignInAndAHostsSettingsChangeNothing() throws Exception {
        Map<String, String> settings =
                Map.of("RUNBOARD_ACCESS", "local", "RUNBOARD_PATH", "/qa", "RUNBOARD_ENABLED", "false");
        try (Launched board = ui(settings, "-i", "-n", "-p0")) {
            assertThat(send(board.request("/api/catalog")).body()).contains("\"entries\":[]");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ui -np0 -i 30, token, 'as in 90s, 30m or 2h'",
        "ui -np70000, token, 70000 is not a port",
        "ui -np0, open, runboard.access=open is invalid",
        "'', token, Usage: runboard"
    })
    void aMistakeIsExplainedWithExitCodeTwo(String line, String access, String explanation) throws Exception {
        String[] arguments = line.isEmpty() ? new String[0] : line.split(" ");
        try (Launched command = Launched.jar(home, Map.of("RUNBOARD_ACCESS", access), arguments)) {
            assertThat(command.exitCode()).isEqualTo(2);
            assertThat(command.err()).contains(explanation).doesNotContain("\tat ");
            assertThat(command.out()).isEmpty();
        }
    }
}
