package dev.runboard.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.Runboard;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.wire.BoardLink;
import dev.runboard.wire.Session;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherBoardsTest {
    @TempDir
    Path home;

    @Test
    void theSessionListsThemByName() {
        try (var console = new TestConsole(
                home,
                Runboard.builder(),
                "access=local",
                "boards.staging=https://staging.example/test-runs",
                "boards.ci=http://ci_1:8080")) {
            assertThat(console.get("/api/session", Session.class).boards())
                    .containsExactly(
                            new BoardLink("ci", "http://ci_1:8080"),
                            new BoardLink("staging", "https://staging.example/test-runs"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a=javascript:void(0)",
                "a=//x.example",
                "a=https://me:pw@x.example",
                "a=http://",
                "a.url=http://x.example",
                "A b=http://x.example"
            })
    void anInvalidOneIsReportedLikeAnyOtherSetting(String setting) {
        try (var console = new TestConsole(home, Runboard.builder(), "access=local", "boards." + setting)) {
            assertThat(TestConsole.problem(503, console.send(PlainRequest.get("/api/session"))))
                    .containsIgnoringCase("runboard.boards.a");
        }
    }
}
