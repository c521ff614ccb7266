package dev.runboard.system.war;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.model.RunStatus;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.HostProcess;
import dev.runboard.system.harness.War;
import dev.runboard.wire.Board;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A thread or a thread-local that outlived its application would keep the class loader from being collected. */
class RedeployIT {
    @ParameterizedTest
    @ValueSource(strings = {"tomcat", "jetty"})
    void fiveRedeploysLeaveNothingBehindAndKeepTheRuns(String container, @TempDir Path home) throws IOException {
        try (HostProcess host = new HostProcess(
                home,
                "-Drunboard.access=local",
                "-cp",
                War.classPathOf(container) + File.pathSeparator + War.TEST_CLASSES,
                Redeployer.class.getName(),
                container,
                War.unpacked(War.LIBRARY).toString())) {
            // Jetty keeps the last context that each open connection reached.
            ApiClient api = new ApiClient(host.mount()).with("Connection", "close");
            for (int round = 1; round <= 5; round++) {
                ask(host, "deploy");
                String run = api.start("Loans/Gives the last copy to one reader");
                assertThat(api.awaitEnd(run).status()).isEqualTo(RunStatus.PASSED);
                assertThat(api.get("/api/board", Board.class))
                        .extracting(Board::total, Board::notices)
                        .containsExactly(round, List.of());
                try (Stream<String> open = api.stream("run=" + run).body()) {
                    ApiClient.awaitLine(open.iterator(), "event: changes");
                    assertThat(ask(host, "look")).matches("[1-5] class loaders, some threads");
                    ask(host, "undeploy");
                }
            }

            ask(host, "forget");
            await().atMost(Duration.ofSeconds(30)).untilAsserted(() -> {
                // And its selector keeps the last connection, even a closed one, until the next.
                assertThat(api.get("/api/ping").statusCode()).isEqualTo(404);
                assertThat(ask(host, "look")).isEqualTo("0 class loaders, no threads");
            });
        }
    }

    private static String ask(HostProcess host, String command) throws IOException {
        String line = command + " " + UUID.randomUUID();
        host.tell(line);
        return await().atMost(Duration.ofMinutes(2))
                .until(() -> Pattern.compile(line + ": (.*threads)").matcher(host.log()), Matcher::find)
                .group(1);
    }
}
