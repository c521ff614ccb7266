package dev.runboard.queue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.Runboard;
import dev.runboard.fixtures.Latches;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.Board;
import dev.runboard.wire.QueueEntry;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.StartRequest;
import dev.runboard.wire.StopRequest;
import dev.runboard.wire.Stopped;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QueueRoutesTest {
    private static final String QUICK = "{\"scenarios\":[\"Quick/a\"]}";

    private final Latches held = new Latches();

    @TempDir
    Path home;

    private TestConsole open(String... settings) {
        Scenario quick = Scenario.of("Quick", "a", s -> s.act("does nothing", t -> {}));
        return new TestConsole(
                home,
                Runboard.builder().scenarios(held.scenario("waits"), quick),
                Stream.concat(Stream.of("access=local", "allow=*"), Stream.of(settings))
                        .toArray(String[]::new));
    }

    private static QueueState queue(TestConsole console) {
        return console.get("/api/board", Board.class).queue();
    }

    private static Stopped stop(TestConsole console, String how, String... seen) {
        String body = new String(Json.write(new StopRequest(List.of(seen))), UTF_8);
        return Json.read(console.post("/api/queue/" + how, body).body(), Stopped.class);
    }

    @Test
    void theBoardSaysWhoWaitsAndBehindHowManyAndNobodyCanPassForASchedule() {
        try (TestConsole console = open("environment=staging")) {
            String active = console.start("Held/waits");
            String first = console.start(
                    StartRequest.of(List.of("Quick/a", "Held/waits")).via("cli").build());
            String second = console.start(
                    StartRequest.of(List.of("Quick/a")).via("schedule").build());

            assertThat(queue(console))
                    .extracting("environment", "slots", "busy")
                    .containsExactly("staging", 1, 1);
            assertThat(queue(console).active()).map(QueueEntry::run).containsExactly(active);
            assertThat(queue(console).waiting())
                    .extracting("run", "origin.via", "tests", "position", "behind")
                    .containsExactly(tuple(first, "cli", 2, 1, 1), tuple(second, "api", 1, 2, 2));

            stop(console, "clear-pending", first);
            assertThat(queue(console).waiting()).extracting("run", "behind").containsExactly(tuple(second, 1));
        }
    }

    @Test
    void runsThatNeverLeftTheQueuePushNoResultOffTheBoard() {
        try (TestConsole console = open("retention.runs=3")) {
            String earlier = console.awaitEnd(console.start("Quick/a")).id();
            console.clock.advance(Duration.ofSeconds(1));
            String active = console.start("Held/waits");
            console.clock.advance(Duration.ofSeconds(1));
            stop(
                    console,
                    "clear-pending",
                    Stream.generate(() -> console.start("Quick/a")).limit(5).toArray(String[]::new));
            held.released.countDown();
            console.awaitEnd(active);

            assertThat(console.get("/api/board", Board.class).runs())
                    .map(RunSummary::id)
                    .hasSize(3)
                    .endsWith(active, earlier);
        }
    }

    @Test
    void clearPendingSparesWhatHasStartedAndWhatWasNotShown() {
        try (TestConsole console = open()) {
            String started = console.start("Held/waits");
            String shown = console.start("Quick/a");
            String late = console.start("Quick/a");

            assertThat(stop(console, "clear-pending", started, shown, "long-gone"))
                    .isEqualTo(new Stopped(1, List.of(shown), List.of(late), List.of(started)));

            assertThat(console.summary(shown).reason()).isEqualTo("Taken out of the queue on request.");
            held.released.countDown();
            assertThat(Stream.of(started, late).map(console::awaitEnd))
                    .allMatch(run -> run.status() == RunStatus.PASSED);
        }
    }

    @Test
    void aMisspeltBoundCancelsNothing() {
        try (TestConsole console = open()) {
            console.start("Held/waits");
            String waiting = console.start("Quick/a");

            assertThat(TestConsole.problem(400, console.post("/api/queue/stop-all", "{\"run\":[\"other\"]}")))
                    .contains("\"run\" is unknown", "runs");

            assertThat(queue(console).waiting()).map(QueueEntry::run).containsExactly(waiting);
        }
    }

    @Test
    void killActiveHandsTheSlotOnAfterTheCleanups() throws InterruptedException {
        try (TestConsole console = open()) {
            String active = console.start("Held/waits");
            String next = console.start("Quick/a");
            held.awaitEntered();

            assertThat(stop(console, "kill-active", active, next).runs()).containsExactly(active);

            assertThat(console.awaitEnd(next).status()).isEqualTo(RunStatus.PASSED);
            assertThat(held.cleanedUp.getCount()).isZero();
            assertThat(console.summary(active).status()).isEqualTo(RunStatus.CANCELLED);
            assertThat(stop(console, "kill-active", active).cancelled()).isZero();
        }
    }

    @Test
    void skippingTheQueueNeedsTheManageRightAndTakesNoSlot() {
        String runner = "r".repeat(32);
        String manager = "m".repeat(32);
        try (TestConsole console = open("access=token", "tokens=view+run:" + runner + ",view+run+manage:" + manager)) {
            BiFunction<String, String, Response> start = (token, query) ->
                    console.send(PlainRequest.post("/api/runs" + query, "{\"scenarios\":[\"Held/waits\"]}")
                            .with("Runboard-Token", token));
            assertThat(start.apply(runner, "").status()).isEqualTo(202);

            assertThat(TestConsole.problem(403, start.apply(runner, "?queue=false")))
                    .contains("\"manage\" right");
            assertThat(TestConsole.problem(400, start.apply(manager, "?queue=no")))
                    .contains("true or false");
            assertThat(start.apply(manager, "?queue=false").status()).isEqualTo(202);

            Response state = console.send(PlainRequest.get("/api/queue").with("Runboard-Token", runner));
            QueueState queue = Json.read(state.body(), QueueState.class);
            assertThat(queue.active()).map(QueueEntry::outside).containsExactly(false, true);
            assertThat(queue.busy()).isOne();
        }
    }

    @Test
    void switchedOffNothingWaitsAndTheHostIsStillSafe() {
        try (TestConsole console = open("queue.enabled=false")) {
            IntStream.range(0, 16).forEach(i -> console.start("Held/waits"));

            assertThat(queue(console).active()).hasSize(16);
            assertThat(TestConsole.problem(429, console.post("/api/runs", QUICK)))
                    .contains("runboard.queue.enabled");
        }
    }
}
