package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.json.Json;
import dev.runboard.model.Checkout;
import dev.runboard.model.RunSummary;
import dev.runboard.wire.CommandResult;
import dev.runboard.wire.RunnerCommand;
import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.RunnerList;
import dev.runboard.wire.RunnerOrders;
import dev.runboard.wire.RunnerRegistration;
import dev.runboard.wire.RunnerReport;
import dev.runboard.wire.RunnerState;
import dev.runboard.wire.RunnerTest;
import dev.runboard.wire.WorkerLoss;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RunnerCommandsTest extends OnABoard {
    private static final String ADDS = "com.acme.TillTest#adds";

    private void register(String id, String folder) throws IOException, InterruptedException {
        RunnerTest test =
                new RunnerTest(ADDS, "adds()", List.of(), null, "com.acme.TillTest", List.of(), null, null, false);
        RunnerRegistration registration = new RunnerRegistration(
                "one", "till", new Checkout("acme/till", folder, null, null), null, false, 1, 1L, List.of(test), null);
        HttpRequest put = HttpRequest.newBuilder(URI.create(board.url + "/api/runners/" + id))
                .header("Runboard-Token", board.token)
                .header("Content-Type", "application/json")
                .PUT(HttpRequest.BodyPublishers.ofByteArray(Json.write(registration)))
                .build();
        assertThat(HttpClient.newHttpClient()
                        .send(put, HttpResponse.BodyHandlers.discarding())
                        .statusCode())
                .isEqualTo(200);
    }

    private RunnerOrders poll(RunnerState state, @Nullable CommandResult finished) {
        try {
            String report = new String(Json.write(new RunnerReport("one", state, null, finished)), UTF_8);
            return Json.read(board.call("runners/r1/poll", report).getBytes(UTF_8), RunnerOrders.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Takes one command, loses its worker, and exits. */
    private CompletableFuture<RunnerCommand> crashOnce() {
        return CompletableFuture.supplyAsync(() -> {
            RunnerCommand command = null;
            while (command == null) {
                command = poll(RunnerState.READY, null).command();
            }
            poll(
                    RunnerState.EXITED,
                    new CommandResult(
                            command.run(), List.of(new WorkerLoss("till", 7, 3, false, "out of luck")), null));
            return command;
        });
    }

    @Test
    void aRunGoesToTheRunnerOfASuiteAndItsRerunFindsThatRunnerByItself() throws Exception {
        register("r1", "/home/alice/till");
        CompletableFuture<RunnerCommand> first = crashOnce();

        Invocation run = board.command("run", "--runner", "till", "--warm", ADDS, "--text");

        assertThat(run.out(1)).contains("inconclusive", "exit code 3", "out of luck", "r1, cold");
        assertThat(run.err()).contains("no warm runs");
        assertThat(first.join().identities()).containsExactly(ADDS);
        assertThat(board.command("run", "--rerun", first.join().run()).trouble())
                .contains("has exited", "runboard resident");

        register("r1", "/home/alice/till");
        CompletableFuture<RunnerCommand> second = crashOnce();
        assertThat(board.command("run", "--rerun", first.join().run(), "--failed")
                        .json(1, RunSummary.class))
                .extracting("id", "origin.label")
                .containsExactly(second.join().run(), "Re-run 1 failed");
    }

    @Test
    void runnersAreListedAndOneThatIsGoneCanBeRemoved() throws Exception {
        assertThat(board.command("list-runners", "--text").out(0)).contains("runboard resident");
        register("r1", "/home/alice/till");
        register("r2", "/home/bob/till");

        assertThat(board.command("list-runners", "--text").out(0))
                .containsSubsequence("r1", "till", "ready", "unverified", "r2");
        assertThat(board.command("list-runners", "r1", "--text").out(0)).contains(ADDS);
        assertThat(board.command("run", "--runner", "till", "--all").trouble()).contains("several runners: r1, r2");
        assertThat(board.command("list-runners", "r1", "--remove").trouble()).contains("is connected");
        poll(RunnerState.EXITED, null);
        assertThat(board.command("list-runners", "r1", "--remove")
                        .json(RunnerList.class)
                        .runners())
                .extracting(RunnerEntry::id)
                .containsExactly("r2");
    }

    @Test
    void optionsThatDoNotFitTogetherAreExplained() {
        assertThat(board.command("run", "--all", "--warm").trouble()).contains("--runner");
        assertThat(board.command("run", "--all", "--failed").trouble()).contains("--rerun");
        assertThat(board.command("run", "--runner", "till", "--all", "--warm", "--cold")
                        .trouble())
                .contains("one of them");
        assertThat(board.command("run", "--runner", "till", "--all").trouble()).contains("runboard resident");
    }
}
