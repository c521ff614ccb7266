package dev.runboard.engine;

import static dev.runboard.engine.Recording.run;
import static dev.runboard.engine.Recording.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.event.StepEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.model.AttemptStatus;
import dev.runboard.scenario.Action;
import dev.runboard.scenario.Progress;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Where a run meets the host: hooks, threads, progress reports and source files. */
class HostCodeTest {
    private static final ThreadLocal<String> USER = new ThreadLocal<>();
    private static final InheritableThreadLocal<String> VIEWER = new InheritableThreadLocal<>();

    private enum Payer {
        SENDER,
        RECEIVER
    }

    @Test
    void theHooksContextReachesNestedParallelAndCleanupSteps() {
        Action signedIn = t -> t.check("user", "Feature/Scenario#1", USER.get());
        Recording run = run(
                s -> s.then("outer", t -> {
                    t.after("cleanup", signedIn);
                    t.steps(n -> {
                        n.then("nested", signedIn);
                        n.parallel("block").then("parallel", signedIn);
                    });
                    signedIn.run(t);
                }),
                step -> {
                    USER.set(step.scenarioId() + "#" + step.attempt());
                    try {
                        step.proceed();
                    } finally {
                        USER.remove();
                    }
                });

        assertThat(run.all(StepEvent.Checked.class)).hasSize(4);
        assertThat(run.failure()).isNull();
    }

    @Test
    void aHookCannotPassAStepThatFailedOrNeverRan() {
        assertThat(run(s -> s.then("fine", t -> {}), step -> {}).failure().message())
                .contains("without calling proceed()");
        assertThat(run(
                                s -> s.then("broken", t -> {
                                    throw new IOException("own");
                                }),
                                step -> assertThatThrownBy(step::proceed))
                        .failure()
                        .message())
                .isEqualTo("own");
    }

    @Test
    void stepThreadsAreNamedDaemonsThatInheritNothing() {
        VIEWER.set("viewer");
        var loader = new ClassLoader() {};
        try (var engine = new Engine(List.of(), loader)) {
            assertThat(run(
                                    engine,
                                    Recording.scenario(s -> s.then("thread", t -> {
                                        assertThat(Thread.currentThread().getName())
                                                .startsWith("runboard-");
                                        assertThat(Thread.currentThread().isDaemon())
                                                .isTrue();
                                        assertThat(Thread.currentThread().getContextClassLoader())
                                                .isSameAs(loader);
                                        assertThat(VIEWER.get()).isNull();
                                    })))
                            .statuses())
                    .containsExactly(AttemptStatus.PASSED);
        } finally {
            VIEWER.remove();
        }
    }

    @Test
    void applicationCodeReportsToTheStepAcrossItsOwnExecutor() {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        try {
            Recording run = step(t -> {
                CompletableFuture.runAsync(() -> Progress.checkpoint("carried", 5), Progress.carrying(pool))
                        .get();
                pool.submit(() -> Progress.checkpoint("not carried")).get();
                pool.submit(Progress.carryCall(() -> Progress.branch("payer", Payer.RECEIVER)))
                        .get();
            });

            assertThat(run.all(StepEvent.CheckpointPassed.class))
                    .extracting(StepEvent.CheckpointPassed::name)
                    .containsExactly("carried");
            assertThat(run.all(StepEvent.BranchTaken.class))
                    .containsExactly(
                            new StepEvent.BranchTaken(1, 1, "payer", List.of("SENDER", "RECEIVER"), "RECEIVER"));
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void progressAllocatesNothingOutsideARun() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Runnable task = () -> {};
        Runnable reports = () -> {
            Progress.checkpoint("amount", 123_456L);
            Progress.branch("payer", Payer.SENDER);
            Progress.branch("large", true);
            Progress.carry(task).run();
        };
        reports.run();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 100_000; i++) {
            reports.run();
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(100_000);
    }

    @Test
    void aFloodOfRemarksIsCutAndSaysSo() {
        Recording run = step(t -> IntStream.range(0, 20_000).forEach(i -> t.note("n", i)));

        assertThat(run.all(StepEvent.Noted.class)).hasSize(10_000);
        assertThat(run.all(TestEvent.Logged.class)).singleElement().asString().contains("left out");
    }

    @Test
    void sourceIsShownOnlyOnceEveryStepHasRegisteredItsSecrets() {
        Recording run = run(s -> {
            s.then("first", t -> {});
            s.then("second", t -> t.check("x", t.secret("hunter" + 2), ""));
            s.then("unreached", t -> {});
        });

        assertThat(run.secrets).containsExactly("hunter2");
        List<TestEvent.SourceCaptured> excerpts = run.all(TestEvent.SourceCaptured.class);
        assertThat(excerpts.get(0).firstLine())
                .isEqualTo(run.declared("first").source().line() - 3);
        assertThat(excerpts.get(0).lines()).hasSize(7).element(3).asString().contains("\"first\"");
        assertThat(excerpts).anyMatch(excerpt -> excerpt.lines().get(3).contains("\"unreached\""));
        assertThat(excerpts).doesNotHaveDuplicates();
        assertThat(run.events().indexOf(excerpts.get(0)))
                .isGreaterThan(run.events().indexOf(run.finished("second")));
    }
}
