package dev.runboard.http;

import static dev.runboard.fixtures.DebuggedRun.breakingAt;
import static dev.runboard.fixtures.TestConsole.problem;
import static dev.runboard.model.DebugAction.CONTINUE;
import static dev.runboard.model.DebugAction.EXTEND;
import static dev.runboard.model.DebugAction.PAUSE;
import static dev.runboard.model.DebugAction.STEP;
import static dev.runboard.model.DebugAction.STEP_OVER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.fixtures.DebuggedRun;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.model.Attempt;
import dev.runboard.model.Breakpoint;
import dev.runboard.model.Changes;
import dev.runboard.model.DebugAction;
import dev.runboard.model.DebugCommand;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.Step;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.Board;
import dev.runboard.wire.CatalogListing;
import dev.runboard.wire.RunList;
import dev.runboard.wire.StartedRun;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Server scenarios under the debugger, through the API. */
class DebuggerTest {
    private static final Duration LIMIT = Duration.ofSeconds(2);

    private final List<String> ran = new CopyOnWriteArrayList<>();
    private final CountDownLatch gate = new CountDownLatch(1);
    private final AtomicInteger polls = new AtomicInteger();
    private final Path home;

    @AutoClose
    private final TestConsole console;

    DebuggerTest(@TempDir Path home) {
        this.home = home;
        console = TestConsole.open(
                home,
                Scenario.of("D", "plain", s -> {
                    s.given("open", t -> t.cleanUp("close", 7, seven -> ran.add("close")));
                    s.group("block", g -> {
                        g.act("one", t -> ran.add("one"));
                        g.act("two", t -> ran.add("two"));
                    });
                    s.act(
                            "outer",
                            t -> t.loop("each", List.of(1, 2), (each, n) -> {
                                each.act("inner " + n, u -> ran.add("inner " + n));
                            }));
                }),
                Scenario.of("D", "fails", s -> {
                            s.setUp("open", t -> t.after("close", u -> ran.add("close")));
                            s.then("wrong", t -> t.check("sum", 4, 5));
                            s.act("never", t -> ran.add("never"));
                        })
                        .withRetries(1),
                Scenario.of(
                        "D",
                        "bad cleanup",
                        s -> s.setUp("open", t -> {
                            t.after("older", u -> ran.add("older"));
                            t.after("newer", u -> u.check("sum", 4, 5));
                        })),
                Scenario.of("D", "waits", s -> {
                    s.act("slow", t -> gate.await());
                    s.act("next", t -> ran.add("next"));
                }),
                Scenario.of(
                                "D",
                                "limited",
                                s -> s.within(LIMIT).parallel("both", p -> {
                                    p.within(LIMIT)
                                            .then(
                                                    "polls",
                                                    t -> t.within(LIMIT)
                                                            .eventually(
                                                                    "done",
                                                                    true,
                                                                    () -> polls.incrementAndGet() > 0
                                                                            && ran.contains("held")));
                                    p.act("held", t -> ran.add("held"));
                                }))
                        .withTimeout(LIMIT),
                Scenario.of(
                        "D",
                        "forks",
                        s -> s.parallel("both", p -> {
                            p.act("left", t -> {
                                gate.await();
                                t.steps(inner -> inner.act("deep", u -> ran.add("deep")));
                            });
                            p.act("right", t -> ran.add("right"));
                        })),
                Scenario.of("D", "hangs", s -> s.within(Duration.ofMillis(50)).act("stays", t -> gate.await())));
    }

    @Test
    void withNoBreakpointItPausesAtTheStartAndStepsIntoAndOverBlocksAndThroughCleanups() {
        var run = new DebuggedRun(console, "D/plain", "{}");

        assertThat(run.nextPause()).isEqualTo("START Given open");
        assertThat(run.summary().status()).isEqualTo(RunStatus.PAUSED);
        assertThat(run.detail(Attempt.class).get(0).pausedStep())
                .isEqualTo(run.step("open").id());
        assertThat(run.then(STEP)).isEqualTo("STEP block");
        assertThat(run.step("open").result().asInt()).isEqualTo(7);
        assertThat(run.then(STEP)).isEqualTo("STEP When one");
        assertThat(ran).isEmpty();
        assertThat(run.then(STEP_OVER)).isEqualTo("STEP When two");
        assertThat(run.then(STEP)).isEqualTo("STEP When outer");
        assertThat(run.then(STEP_OVER)).isEqualTo("STEP After close");
        assertThat(ran).containsExactly("one", "two", "inner 1", "inner 2");
        assertThat(run.finish().status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aLineSetDuringTheRunHoldsInEveryIterationOfStepsDeclaredLaterAndAnotherCanBeCleared() {
        var earlier = new DebuggedRun(console, "D/plain", breakingAt("inner 2"));
        earlier.nextPause();
        earlier.finish();
        var inner = new Breakpoint(earlier.step("inner 1").source(), null);
        var run = new DebuggedRun(console, "D/plain", breakingAt("one", "two"));
        assertThat(run.nextPause()).isEqualTo("BREAKPOINT When one");

        run.send(new DebugCommand(DebugAction.SET_BREAKPOINT, null, inner, null));
        run.send(new DebugCommand(DebugAction.CLEAR_BREAKPOINT, null, new Breakpoint(null, "two"), null));

        assertThat(run.summary().debug().options().breakpoints()).hasSize(2);
        assertThat(run.then(CONTINUE)).isEqualTo("BREAKPOINT When inner 1");
        assertThat(run.then(CONTINUE)).isEqualTo("BREAKPOINT When inner 2");
        assertThat(run.finish().status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aCataloguedLineHoldsItsStepButNotTheCleanupOnTheSameLine() {
        SourcePointer line = console.get("/api/catalog", CatalogListing.class).entries().stream()
                .filter(entry -> entry.id().equals("D/plain"))
                .findFirst()
                .orElseThrow()
                .steps()
                .get(0)
                .source();
        var run = new DebuggedRun(
                console, "D/plain", "{\"breakpoints\":[{\"source\":" + new String(Json.write(line), UTF_8) + "}]}");

        assertThat(run.nextPause()).isEqualTo("BREAKPOINT Given open");
        assertThat(run.finish().status()).isEqualTo(RunStatus.PASSED);
        assertThat(run.step("close").source()).isEqualTo(line);
    }

    @Test
    void aPausedRunIsLiveOnTheBoardAndItsExportClaimsNoVerdict() throws IOException {
        var run = new DebuggedRun(console, "D/plain", breakingAt("two"));
        run.nextPause();
        var export = new ByteArrayOutputStream();

        console.send(PlainRequest.get("/api/runs/" + run.id + "/export?format=junit"))
                .download()
                .writeTo(export);

        assertThat(export.toString(UTF_8)).contains("paused", "<error");
        assertThat(console.get("/api/board", Board.class).progress().get(run.id).expectedMillis())
                .isNull();
        assertThat(console.get("/api/runs?status=paused", RunList.class).total())
                .isEqualTo(1);
        problem(409, console.post("/api/runs/" + run.id + "/eject", "{}"));
    }

    @Test
    void aRepeatedCommandSkipsNoStep() {
        var run = new DebuggedRun(console, "D/plain", "{}");
        run.nextPause();
        run.then(STEP);

        assertThat(problem(409, run.send(new DebugCommand(STEP, 1L, null, null))))
                .contains("at pause 2");

        assertThat(run.summary().debug().pause().title()).isEqualTo("block");
    }

    @Test
    void eachAttemptHoldsAtItsFailureBeforeItsCleanupsAndStopRunsThem() {
        var run = new DebuggedRun(console, "D/fails", breakingAt());

        assertThat(run.nextPause()).isEqualTo("FAILURE Then wrong");
        assertThat(run.step("wrong").failure().actual().asInt()).isEqualTo(5);
        assertThat(ran).isEmpty();
        assertThat(run.then(CONTINUE)).isEqualTo("FAILURE Then wrong");
        assertThat(ran).containsExactly("close");

        console.post("/api/runs/" + run.id + "/cancel", "{}");

        assertThat(console.awaitEnd(run.id))
                .extracting("status", "counts.failed", "debug.pause")
                .containsExactly(RunStatus.CANCELLED, 1, null);
        assertThat(ran).containsExactly("close", "close");
    }

    @Test
    void aTimeoutAndAFailedCleanupPauseTooUnlessThatIsSwitchedOff() {
        var late = new DebuggedRun(console, "D/hangs", breakingAt());
        assertThat(late.nextPause()).isEqualTo("FAILURE When stays");
        assertThat(late.finish().status()).isEqualTo(RunStatus.FAILED);

        var untidy = new DebuggedRun(console, "D/bad cleanup", breakingAt());
        assertThat(untidy.nextPause()).isEqualTo("FAILURE After newer");
        assertThat(ran).isEmpty();
        untidy.finish();

        var off = new DebuggedRun(console, "D/fails", "{}");
        off.nextPause();
        off.send(new DebugCommand(DebugAction.PAUSE_ON_FAILURE, null, null, false));
        assertThat(off.finish().status()).isEqualTo(RunStatus.FAILED);
    }

    @Test
    void pauseLetsTheRunningStepEnd() {
        var run = new DebuggedRun(console, "D/waits", "{}");
        run.nextPause();
        run.send(CONTINUE);

        run.send(PAUSE);

        assertThat(run.summary()).extracting("status", "debug.pausing").containsExactly(RunStatus.RUNNING, true);
        gate.countDown();
        assertThat(run.nextPause()).isEqualTo("REQUEST When next");
        assertThat(run.summary().debug().pausing()).isFalse();
    }

    @Test
    void aPauseCountsAgainstNoLimitNotEvenThoseOfASiblingThatGoesOnPolling() {
        var run = new DebuggedRun(console, "D/limited", breakingAt("held"));
        run.nextPause();

        // A poll every 50 ms, so these outlast each of the limits.
        await().atMost(Duration.ofSeconds(30)).until(() -> polls.get() > 44);

        assertThat(run.finish().status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aSiblingWaitsAtItsNextStepAndItsBreakpointComesInTurn() {
        var run = new DebuggedRun(console, "D/forks", breakingAt("right", "deep"));
        assertThat(run.nextPause()).isEqualTo("BREAKPOINT When right");

        gate.countDown();
        await().until(() -> run.detail(Step.class).size() == 4);

        assertThat(run.summary().debug().pause().title()).isEqualTo("When right");
        assertThat(run.then(CONTINUE)).isEqualTo("BREAKPOINT When deep");
        assertThat(ran).doesNotContain("deep");
        assertThat(run.finish().status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void durationsLeaveThePauseOutAlsoInAnImportOfTheLog() throws IOException {
        var run = new DebuggedRun(console, "D/plain", breakingAt("two"));
        run.nextPause();
        console.clock.advance(Duration.ofMinutes(4));
        RunSummary summary = run.finish();
        var log = new ByteArrayOutputStream();
        console.send(PlainRequest.get("/api/runs/" + run.id + "/export?format=ndjson"))
                .download()
                .writeTo(log);

        assertThat(summary.pausedMillis()).isGreaterThanOrEqualTo(240_000);
        Step block = run.step("block");
        assertThat(block.endedAt() - block.startedAt()).isLessThan(60_000);
        String copy = Json.read(
                        console.post("/api/imports", log.toString(UTF_8)).body(), RunSummary.class)
                .id();
        for (String id : List.of(run.id, copy)) {
            assertThat(console.get("/api/runs/" + id + "/changes", Changes.class)
                            .entities())
                    .filteredOn(TestCase.class::isInstance)
                    .map(TestCase.class::cast)
                    .singleElement()
                    .matches(test -> test.endedAt() - test.startedAt() < 60_000);
        }
    }

    @Test
    void anAbandonedPauseStopsTheRunCleansUpAndFreesTheSlotUnlessItIsExtended() {
        var run = new DebuggedRun(console, "D/plain", breakingAt("one"));
        run.nextPause();
        String behind = console.start("D/hangs");
        long until = run.summary().debug().pause().until();
        console.clock.advance(Duration.ofMinutes(4));
        run.send(EXTEND);
        console.clock.advance(Duration.ofMinutes(4));

        assertThat(run.summary().debug().pause().until()).isGreaterThanOrEqualTo(until + 240_000);
        assertThat(console.get("/api/runs?status=live", RunList.class).runs())
                .extracting("status")
                .containsExactlyInAnyOrder(RunStatus.PAUSED, RunStatus.QUEUED);
        console.clock.advance(Duration.ofMinutes(2));

        assertThat(console.awaitEnd(run.id).reason()).contains("left paused for 300 s", "runboard.debug.pause-seconds");
        assertThat(ran).containsExactly("close");
        assertThat(console.awaitEnd(behind).status()).isEqualTo(RunStatus.FAILED);
    }

    @Test
    void stoppingTheApplicationEndsThePauseAndCleansUp() {
        var run = new DebuggedRun(console, "D/plain", breakingAt("one"));
        run.nextPause();

        console.close();

        assertThat(ran).containsExactly("close");
        try (var restarted = TestConsole.open(home)) {
            assertThat(restarted.summary(run.id).status()).isEqualTo(RunStatus.CANCELLED);
        }
    }

    @Test
    void closingThePageEndsThePauseAndCleansUp() {
        String id = Json.read(
                        console.post(
                                        "/api/runs",
                                        "{\"scenarios\":[\"D/plain\"],\"page\":\"p\",\"debug\":" + breakingAt("one")
                                                + "}")
                                .body(),
                        StartedRun.class)
                .id();
        await().until(() -> console.summary(id).status() == RunStatus.PAUSED);

        console.clock.advance(Duration.ofSeconds(16));

        assertThat(console.awaitEnd(id).reason()).contains("was closed");
        assertThat(ran).containsExactly("close");
    }
}
