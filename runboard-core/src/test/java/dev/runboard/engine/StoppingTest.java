package dev.runboard.engine;

import static dev.runboard.engine.Recording.blockUntilInterrupted;
import static dev.runboard.engine.Recording.run;
import static dev.runboard.engine.Recording.scenario;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.FailureKind;
import dev.runboard.model.StepStatus;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.StepContext;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class StoppingTest {
    private static final Duration SHORT = Duration.ofMillis(500);
    private static final Scenario FINE = Scenario.of("Feature", "Fine", s -> s.then("fine", t -> {}));

    private final Semaphore deaf = new Semaphore(0);
    private final CountDownLatch entered = new CountDownLatch(1);
    private final Recording recording = new Recording();
    private final Engine engine = Recording.engine();

    @AfterEach
    void releaseStuckSteps() {
        deaf.release(1_000);
        engine.close();
    }

    private void hang(StepContext t) throws InterruptedException {
        t.after(
                "tidy",
                u -> u.check("interrupted", false, Thread.currentThread().isInterrupted()));
        entered.countDown();
        blockUntilInterrupted();
    }

    private Thread start(Execution execution) throws InterruptedException {
        var thread = new Thread(execution::run);
        thread.start();
        entered.await();
        return thread;
    }

    @Test
    void cancelInterruptsTheStepRunsCleanupsAndStartsNothingMore() throws Exception {
        Execution execution = engine.prepare(
                List.of(
                        scenario(s -> {
                                    s.parallel("block").act("hangs", this::hang);
                                    s.then("next", t -> {});
                                })
                                .withRetries(3),
                        FINE),
                recording);
        Thread running = start(execution);
        execution.cancel("asked");
        running.join();

        recording.assertWellFormed();
        assertThat(recording.outline())
                .containsExactly("block CANCELLED", "hangs CANCELLED", "next NOT_REACHED", "tidy PASSED");
        assertThat(recording.all(TestEvent.AttemptFinished.class))
                .containsExactly(new TestEvent.AttemptFinished(1, AttemptStatus.CANCELLED, null, "asked", false));
    }

    @Test
    void cancelBeforeTheRunLeavesOnlyTheDeclarations() {
        Execution execution = engine.prepare(List.of(FINE), recording);
        execution.cancel("early");
        execution.run();

        assertThat(recording.events()).hasOnlyElementsOfType(TestEvent.TestDeclared.class);
    }

    @Test
    void cancelEndsAPollingCheck() throws Exception {
        Execution execution = engine.prepare(
                List.of(scenario(s -> s.then(
                        "polls",
                        t -> t.within(Duration.ofHours(1)).eventually("never", 1, () -> {
                            entered.countDown();
                            return 0;
                        })))),
                recording);
        Thread running = start(execution);
        execution.cancel("asked");
        running.join();

        assertThat(recording.outline()).containsExactly("polls CANCELLED");
    }

    @Test
    void aStepTimeoutShowsWhereTheStepWasAndSparesItsSiblings() {
        Recording run = run(
                engine,
                scenario(s -> s.parallel("both", p -> {
                    p.within(SHORT).act("hangs", this::hang);
                    p.then("sibling", t -> {});
                })));

        assertThat(run.outline()).containsExactly("both FAILED", "hangs FAILED", "sibling PASSED", "tidy PASSED");
        assertThat(run.failure().kind()).isEqualTo(FailureKind.TIMEOUT);
        assertThat(run.failure().message()).isEqualTo("\"hangs\" timed out after 500 ms");
        assertThat(run.failure().stack()).contains("blockUntilInterrupted");
    }

    @Test
    void aScenarioTimeoutBlamesTheInnermostStep() {
        Recording run = run(
                engine,
                scenario(s -> s.act("outer", t -> t.steps(n -> n.act("inner", this::hang))))
                        .withTimeout(SHORT),
                FINE);

        assertThat(run.finished("inner").failure().message()).isEqualTo("The scenario timed out after 500 ms");
        assertThat(run.finished("outer").failure()).isNull();
        assertThat(run.finished("tidy").status()).isEqualTo(StepStatus.PASSED);
        assertThat(run.statuses()).containsExactly(AttemptStatus.FAILED, AttemptStatus.PASSED);
    }

    @Test
    void aHangingDeclarationTimesOut() {
        assertThat(run(engine, scenario(s -> blockUntilInterrupted()).withTimeout(SHORT))
                        .failure()
                        .kind())
                .isEqualTo(FailureKind.TIMEOUT);
    }

    @Test
    void aCleanupHasItsOwnTimeLimit() {
        Recording run = run(
                engine,
                scenario(s -> s.setUp("step", t -> t.after("hangs", this::hang)))
                        .withCleanupTimeout(SHORT));

        assertThat(run.outline()).containsExactly("step PASSED", "hangs FAILED", "tidy PASSED");
        assertThat(run.failure().hint()).contains("withCleanupTimeout");
    }

    @Test
    void aStepThatIgnoresTheInterruptIsLeftBehindAndFallsSilent() {
        var closed = new AtomicBoolean();
        Recording run = run(
                engine,
                scenario(s -> {
                            s.group("group").within(SHORT).act("deaf", t -> {
                                t.after("tidy", u -> {});
                                deaf.acquireUninterruptibly();
                                t.log("too late");
                                t.cleanUp(closed, flag -> flag.set(true));
                            });
                            s.then("next", t -> {});
                        })
                        .withRetries(2));

        assertThat(run.outline()).containsExactly("group FAILED", "deaf STUCK", "next NOT_REACHED", "tidy PASSED");
        assertThat(run.failure().kind()).isEqualTo(FailureKind.STUCK);
        assertThat(run.failure().stack()).contains("acquireUninterruptibly");
        assertThat(engine.stuckSteps()).singleElement().asString().contains("\"deaf\" of Feature/Scenario");

        List<RunEvent> before = run.events();
        deaf.release();
        await().until(() -> engine.stuckSteps().isEmpty());
        assertThat(run.events()).isEqualTo(before);
        assertThat(closed).isTrue();
    }

    @Test
    void manyStuckStepsHoldBackOnlyTheirOwnScenario() {
        Scenario wedge = scenario(s -> s.parallel(
                        "wide",
                        p -> IntStream.range(0, 100)
                                .forEach(i -> p.act("deaf " + i, t -> deaf.acquireUninterruptibly()))))
                .withTimeout(Duration.ofSeconds(1));
        Recording run = run(engine, wedge, wedge, FINE);

        assertThat(run.statuses()).containsExactly(AttemptStatus.FAILED, AttemptStatus.FAILED, AttemptStatus.PASSED);
        assertThat(run.all(TestEvent.AttemptFinished.class).get(1).failure().message())
                .startsWith("Not started");
        assertThat(engine.stuckSteps()).hasSizeBetween(8, 32);
    }

    @Test
    void closingCancelsCutsCleanupsShortAndEndsEveryThread() throws Exception {
        var threads = new CopyOnWriteArrayList<Thread>();
        Thread running = start(engine.prepare(
                List.of(scenario(s -> s.act("hangs", t -> {
                            threads.add(Thread.currentThread());
                            t.after("endless", u -> {
                                threads.add(Thread.currentThread());
                                blockUntilInterrupted();
                            });
                            hang(t);
                        }))
                        .withCleanupTimeout(Duration.ofHours(1))),
                recording));
        engine.close();
        running.join();

        assertThat(recording.outline()).containsExactly("hangs CANCELLED", "tidy PASSED", "endless CANCELLED");
        assertThat(recording.end().reason()).isEqualTo("The application is stopping");
        await().until(() -> threads.stream().noneMatch(Thread::isAlive));
    }
}
