package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.json.Json;
import dev.runboard.model.RunMode;
import dev.runboard.wire.CommandResult;
import dev.runboard.wire.RunnerCommand;
import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.RunnerList;
import dev.runboard.wire.RunnerOrders;
import dev.runboard.wire.RunnerReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a runner refuses, and what it leaves behind. */
class ResidentGuardsIT {
    private static final RunnerCommand FORGED =
            new RunnerCommand("forged", RunMode.WARM, false, List.of("TillTest#adds", "java.lang.System#exit"));
    private static final RunnerCommand GO_ON =
            new RunnerCommand("honest", RunMode.WARM, false, List.of("TillTest#goesOn"));

    @Test
    void aForgedCommandRunsNothingItsRefusalIsResentAndNoProcessOutlivesAKilledRunner(@TempDir Path home)
            throws Exception {
        TillProject till = new TillProject(home).withTests();
        List<CommandResult> results = new CopyOnWriteArrayList<>();
        AtomicReference<RunnerCommand> command = new AtomicReference<>(FORGED);
        try (TestBoard board = new TestBoard(home, "shop", Map.of())) {
            board.front = (request, response) -> {
                if (!request.getRequestURI().endsWith("/poll")) {
                    return false;
                }
                CommandResult finished = Json.read(request.getInputStream().readAllBytes(), RunnerReport.class)
                        .finished();
                if (finished != null && results.add(finished) && results.size() == 1) {
                    response.sendError(503);
                    return true;
                }
                response.setContentType("application/json");
                response.getOutputStream().write(Json.write(new RunnerOrders(command.get(), null)));
                return true;
            };
            long worker;
            long grandchild;
            try (Launched runner = till.startRunner(home, "--url", board.url)) {
                Launched.eventually(() -> results.size() >= 2 || !runner.isAlive());
                assertThat(results)
                        .as(runner.err())
                        .isNotEmpty()
                        .allSatisfy(
                                result -> assertThat(result.refusal())
                                        .isEqualTo(
                                                "This runner has not registered \"java.lang.System#exit\", so nothing was run."));
                assertThat(till.folder.resolve("pid")).doesNotExist();

                new Published("shop", null).to(board, GO_ON.run());
                command.set(GO_ON);
                grandchild = till.take("grandchild");
                worker = till.take("pid");
                assertThat(TillProject.runs(worker)).isTrue();
                assertThat(runner.out()).containsOnlyOnce("\"finished\"");
            }
            Launched.eventually(() -> !TillProject.runs(worker) && !TillProject.runs(grandchild));
        }
    }

    @Test
    void aRunnerHasOnlyAPartOfItsSuiteWhileAClassCannotBeLoaded(@TempDir Path home) throws Exception {
        TillProject till = new TillProject(home).withTests().aloneWithAnUnloadableClass();
        try (TestBoard board = new TestBoard(home, "shop", Map.of());
                Launched runner = till.startRunner(home, "--url", board.url)) {
            assertThat(awaitRunnerWith(5, board).partial()).as(runner.err()).isTrue();
            till.mendTheUnloadableClass();
            assertThat(awaitRunnerWith(6, board).partial()).isNull();
        }
    }

    private static RunnerEntry awaitRunnerWith(int tests, TestBoard board) throws IOException {
        Launched.eventually(() -> runners(board).stream().anyMatch(entry -> entry.tests() == tests));
        return runners(board).get(0);
    }

    private static List<RunnerEntry> runners(TestBoard board) throws IOException {
        return Json.read(board.call("runners", null).getBytes(UTF_8), RunnerList.class)
                .runners();
    }

    @Test
    void aSuiteWithNoTestsStopsAtLaunch(@TempDir Path home) throws IOException {
        try (Launched runner = new TillProject(home).startRunner(home)) {
            assertThat(runner.exitCode()).isEqualTo(2);
            assertThat(runner.err()).contains("The suite \"shop\"", "has no tests");
        }
    }

    @Test
    void aFolderWithNoProjectStopsAtLaunch(@TempDir Path home) {
        assertThat(Invocation.of(home, "resident", home).trouble()).contains("has no pom.xml", "--class-path");
    }

    @Test
    void aWrongTokenStopsBeforeAnyBuild(@TempDir Path home) throws Exception {
        try (TestBoard board = new TestBoard(home, "shop", Map.of())) {
            Object[] command = new TillProject(home).command("--url", board.url, "--token", "not-the-token");
            assertThat(board.command(command).trouble()).contains("turned the command away");
        }
    }
}
