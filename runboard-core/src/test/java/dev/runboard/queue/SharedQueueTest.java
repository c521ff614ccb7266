package dev.runboard.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.RunStatus;
import dev.runboard.wire.Board;
import dev.runboard.wire.RunList;
import dev.runboard.wire.Stopped;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** One queue for replicas that all live. */
class SharedQueueTest extends OnReplicas {
    @AutoClose("shutdownNow")
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @Test
    void runsTakeTurnsAcrossReplicasWhichShowTheSameLine() throws IOException {
        TestConsole a = replica("a");
        TestConsole b = replica("b");
        String first = occupy(a);
        List<String> waiting = List.of(b.start("Turn/x"), a.start("Turn/y"), b.start("Turn/z"));

        assertThat(waitingIn(a)).isEqualTo(waiting);
        assertThat(queueOf(b))
                .isEqualTo(queueOf(a))
                .isEqualTo(b.get("/api/board", Board.class).queue());
        assertThat(queueOf(b).active()).extracting("run", "replica").containsExactly(tuple(first, "a"));
        assertThat(queueOf(b).waiting()).extracting("behind").containsExactly(1, 2, 3);

        exits.release();
        assertThat(waiting.stream().map(a::awaitEnd)).extracting("replica").containsExactly("b", "a", "b");
        assertThat(ran).containsExactly("held@a", "x@b", "y@a", "z@b");
    }

    @Test
    void manyStartsOnAllReplicasNeverOutnumberTheSlots() throws IOException {
        int slots = 2;
        List<TestConsole> all = new ArrayList<>();
        for (String name : List.of("a", "b", "c")) {
            all.add(replica(name, "queue.concurrency=" + slots));
        }
        List<CompletableFuture<String>> starts = IntStream.range(0, 18)
                .mapToObj(
                        i -> CompletableFuture.supplyAsync(() -> all.get(i % 3).start("Turn/held"), threads))
                .toList();
        List<String> runs = starts.stream().map(CompletableFuture::join).toList();
        TestConsole any = all.get(0);
        soon().until(() -> ran.size() >= slots);
        List<String> line = waitingIn(any);
        assertThat(line).hasSize(runs.size() - slots);

        for (int done = 1; done <= line.size(); done++) {
            int begun = slots + done;
            exits.release();
            soon().until(() -> ran.size() >= begun);
            assertThat(waitingIn(any)).isEqualTo(line.subList(done, line.size()));
        }
        exits.release(slots);

        assertThat(runs.stream().map(any::awaitEnd)).allMatch(run -> run.status() == RunStatus.PASSED);
        assertThat(ran).hasSameSizeAs(runs);
        assertThat(most).hasValue(slots);
    }

    @Test
    void theLimitOfRunsBesideTheQueueCountsAllReplicas() throws IOException {
        List<TestConsole> both = List.of(replica("a", "queue.enabled=false"), replica("b", "queue.enabled=false"));

        List<CompletableFuture<Integer>> starts = IntStream.range(0, 20)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> both.get(i % 2)
                                .post("/api/runs", "{\"scenarios\":[\"Turn/held\"]}")
                                .status(),
                        threads))
                .toList();

        assertThat(starts.stream().collect(Collectors.groupingBy(CompletableFuture::join, Collectors.counting())))
                .isEqualTo(Map.of(202, 16L, 429, 4L));
        assertThat(both.get(0).get("/api/runs", RunList.class).total()).isEqualTo(16);
    }

    @Test
    void anyReplicaCancelsAndStopsAndNoStoppedRunGetsTheSlot() throws IOException {
        TestConsole a = replica("a");
        TestConsole b = replica("b");
        String first = occupy(a);
        String second = a.start("Turn/held");
        List<String> rest = List.of(a.start("Turn/x"), b.start("Turn/y"));

        assertThat(b.post("/api/runs/" + first + "/cancel", "").status()).isEqualTo(202);
        assertThat(b.awaitEnd(first).status()).isEqualTo(RunStatus.CANCELLED);
        soon().until(() -> ran.size() == 2);

        Stopped stopped = Json.read(b.post("/api/queue/stop-all", "{}").body(), Stopped.class);

        assertThat(stopped.runs()).containsExactly(second, rest.get(0), rest.get(1));
        assertThat(stopped.runs().stream().map(b::awaitEnd))
                .allSatisfy(run -> assertThat(run.reason()).startsWith("Stopped with all other runs"));
        assertThat(ran).containsExactly("held@a", "held@a");
    }

    @Test
    void theBoardAnswersWhileAStartWaitsForTheDatabase() throws Exception {
        TestConsole a = replica("a");
        String first = occupy(a);
        CompletableFuture<String> late;
        try (Connection other = DriverManager.getConnection(replicas.url);
                Statement sql = other.createStatement()) {
            other.setAutoCommit(false);
            sql.execute("SELECT 1 FROM runboard_queues FOR UPDATE");
            late = CompletableFuture.supplyAsync(() -> a.start("Turn/x"), threads);
            soon().until(() -> sql.executeQuery(
                            "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))")
                    .next());

            assertThat(a.get("/api/board", Board.class).queue().active())
                    .extracting("run")
                    .containsExactly(first);
            assertThat(late).isNotDone();
        }
        assertThat(List.of(late.join())).isEqualTo(waitingIn(a));
    }

    @Test
    void debugCommandsAndAPagesWordReachTheHolder() throws IOException {
        TestConsole a = replica("a");
        TestConsole b = replica("b");
        String debugged = start(a, "{\"scenarios\":[\"Turn/x\"],\"debug\":{}}");
        String deserted = start(a, "{\"scenarios\":[\"Turn/y\"],\"page\":\"one\"}");
        soon().until(() -> b.summary(debugged).status() == RunStatus.PAUSED);

        Response heard = b.post("/api/runs/" + deserted + "/presence", "{\"page\":\"one\",\"state\":\"gone\"}");
        assertThat(heard.status()).isEqualTo(204);
        a.clock.advance(Duration.ofSeconds(6));
        assertThat(b.awaitEnd(deserted).reason()).contains("page that started the run was closed");

        Response obeyed = b.post("/api/runs/" + debugged + "/debug", "{\"action\":\"continue\",\"pause\":1}");
        assertThat(obeyed.status()).as(TestConsole.text(obeyed)).isEqualTo(202);
        assertThat(b.awaitEnd(debugged).status()).isEqualTo(RunStatus.PASSED);
        assertThat(ran).containsExactly("x@a");
    }
}
