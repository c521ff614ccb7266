package dev.runboard.system.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.HostProcess;
import dev.runboard.system.harness.War;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledHostIT {
    private static final String LOCAL = "-Drunboard.access=local";

    @Test
    void waitingRunsResumeInOrderWithNoRequestAndTheActiveOneDoesNot(@TempDir Path home) throws IOException {
        War war = new War(War.LIBRARY, home).withService(ScenarioProvider.class, TurnScenarios.class);
        Path turns = home.resolve(TurnScenarios.FILE);
        List<String> runs;
        try (HostProcess host = war.serveOn("tomcat", LOCAL)) {
            ApiClient api = apiOf(host);
            runs = Stream.of("endless", "c", "a", "b")
                    .map(name -> api.start("Loans/" + name))
                    .toList();
            awaitTurns(turns, "endless");
            host.kill();
        }

        try (HostProcess host = war.serveOn("tomcat", LOCAL)) {
            awaitTurns(turns, "endless", "c", "a", "b");

            assertThat(runs.stream().map(apiOf(host)::awaitEnd))
                    .map(RunSummary::status)
                    .containsExactly(RunStatus.ORPHANED, RunStatus.PASSED, RunStatus.PASSED, RunStatus.PASSED);
        }
    }

    private static ApiClient apiOf(HostProcess host) {
        return new ApiClient(host.mount());
    }

    private static void awaitTurns(Path turns, String... names) {
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(turns).hasContent(String.join("\n", names)));
    }
}
