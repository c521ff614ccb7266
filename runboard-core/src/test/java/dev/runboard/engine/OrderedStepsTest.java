package dev.runboard.engine;

import static dev.runboard.engine.Recording.run;
import static dev.runboard.engine.Recording.scenario;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.StepEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.StepKind;
import dev.runboard.scenario.Handle;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.StepContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

class OrderedStepsTest {
    @Test
    void preparingDeclaresTestsAndRunsNothing() {
        var recording = new Recording();
        try (Engine engine = Recording.engine()) {
            engine.prepare(
                    List.of(Scenario.of("A/B", "C", s -> {}).withTags("x").withDescription("why")), recording);
        }
        assertThat(recording.events())
                .containsExactly(new TestEvent.TestDeclared(1, "A/B/C", List.of("A/B"), "C", "why", List.of("x")));
    }

    @Test
    void plansAllStepsFirstAndTurnsReadsIntoEdges() {
        Recording run = run(s -> {
            var two = s.given("two", t -> 2);
            var four = s.when("squared", t -> two.get() * two.get());
            s.then("four", t -> t.check("square", 4L, four.get()));
        });

        assertThat(run.events().subList(2, 5)).hasOnlyElementsOfType(StepEvent.StepDeclared.class);
        assertThat(run.edges()).containsExactly("two > squared", "squared > four");
        assertThat(run.finished("squared").result().intValue()).isEqualTo(4);
        assertThat(run.statuses()).containsExactly(AttemptStatus.PASSED);
    }

    @Test
    void aFailureStaysOnItsStepAndTheRestAreNotReached() {
        Recording run = run(s -> {
            s.group("outer", g -> {
                g.act("breaks", t -> {
                    throw new IOException("disk");
                });
                g.then("next", t -> {});
            });
            s.group("later").then("inside", t -> {});
        });

        assertThat(run.outline())
                .containsExactly(
                        "outer FAILED", "breaks FAILED", "next NOT_REACHED", "later NOT_REACHED", "inside NOT_REACHED");
        assertThat(run.finished("outer").failure()).isNull();
        assertThat(run.finished("inside").reason()).isEqualTo("breaks failed");
        assertThat(run.failure()).isEqualTo(run.finished("breaks").failure());
        assertThat(run.failure().type()).isEqualTo("java.io.IOException");
    }

    @Test
    void aRunningStepLoopsOverWhatItHasJustRead() {
        Recording run = run(s -> {
            var numbers = s.given("numbers", t -> List.of(2, 3, 4));
            s.then(
                    "all even",
                    t -> t.loop(
                            "each",
                            numbers.get(),
                            (each, n) -> each.then("even " + n, u -> u.check("rest", 0, n % 2))));
        });

        assertThat(run.outline())
                .containsExactly(
                        "numbers PASSED",
                        "all even FAILED",
                        "each FAILED",
                        "#1 2 PASSED",
                        "even 2 PASSED",
                        "#2 3 FAILED",
                        "even 3 FAILED",
                        "#3 4 NOT_REACHED",
                        "even 4 NOT_REACHED");
        assertThat(run.declared("each").parent())
                .isEqualTo(run.declared("all even").step());
        assertThat(run.finished("all even").failure()).isNull();
    }

    @Test
    void cleanupsRunNewestFirstAfterAFailure() {
        var closed = new ArrayList<String>();
        Recording run = run(s -> {
            s.given("a", t -> t.cleanUp("a", closed::add));
            s.given("b", t -> t.cleanUp("close b", "b", closed::add));
            s.then("fails", t -> t.check("x", 1, 2));
        });

        assertThat(closed).containsExactly("b", "a");
        assertThat(run.outline()).endsWith("close b PASSED", "clean up: a PASSED");
        assertThat(run.declared("close b").kind()).isEqualTo(StepKind.CLEANUP);
        assertThat(run.declared("close b").keyword()).isEqualTo("After");
    }

    @Test
    void aFailingCleanupFailsAPassingAttemptAndTheOthersStillRun() {
        Recording run = Recording.step(t -> {
            t.after("older", u -> {});
            t.after("newer", u -> u.check("closed", true, false));
        });

        assertThat(run.outline()).containsExactly("step PASSED", "newer FAILED", "older PASSED");
        assertThat(run.failure().check()).isEqualTo("closed");
    }

    @Test
    void retriesStopAtTheFirstPassOrWhenUsedUp() {
        Scenario third = scenario(s -> s.then("lucky", t -> t.check("attempt", 3, t.attempt())));

        Recording enough = run(third.withRetries(5));
        assertThat(enough.statuses()).containsExactly(AttemptStatus.FAILED, AttemptStatus.FAILED, AttemptStatus.PASSED);
        assertThat(run(third.withRetries(1)).all(TestEvent.AttemptFinished.class))
                .extracting(TestEvent.AttemptFinished::willRetry)
                .containsExactly(true, false);
    }

    @Test
    void aHandleFromAnotherAttemptIsRefused() {
        var kept = new AtomicReference<Handle<Integer>>();
        Recording run = run(scenario(s -> {
                    kept.compareAndSet(null, s.given("value", t -> 1));
                    s.then("reads", t -> t.check("value", 2, kept.get().get()));
                })
                .withRetries(1));

        assertThat(run.failure().message()).contains("\"value\" belongs to another attempt");
    }

    @Test
    void skipsWhenDeclaredOrAskedOrAssumed() {
        assertThat(run(scenario(s -> s.then("x", t -> {})).withSkip("not yet")).events())
                .last()
                .isEqualTo(new TestEvent.AttemptFinished(1, AttemptStatus.SKIPPED, null, "not yet", false));
        assertThat(Recording.step(t -> Assumptions.abort("no mail")).end().reason())
                .isEqualTo("no mail");

        Recording run = run(s -> {
            s.setUp("asks", t -> {
                t.after("tidy", u -> {});
                t.skip("closed today");
            });
            s.then("next", t -> {});
        });
        assertThat(run.outline()).containsExactly("asks SKIPPED", "next NOT_REACHED", "tidy PASSED");
        assertThat(run.statuses()).containsExactly(AttemptStatus.SKIPPED);
        assertThat(run.end().reason()).isEqualTo("closed today");
    }

    @Test
    void whateverAScenarioThrowsFailsItAlone() {
        Recording run = run(
                scenario(s -> s.then("overflow", t -> descend(0))),
                scenario(s -> s.then("memory", t -> {
                    throw new OutOfMemoryError("heap");
                })),
                scenario(s -> s.then("unspeakable", t -> {
                    throw new Unspeakable();
                })),
                scenario(s -> s.then("endless nesting", OrderedStepsTest::nest)),
                scenario(s -> {
                    throw new Unspeakable();
                }),
                scenario(s -> descend(0)),
                scenario(s -> s.then(
                        "leaves an interrupt", t -> Thread.currentThread().interrupt())));

        assertThat(run.statuses().subList(0, 6)).containsOnly(AttemptStatus.FAILED);
        assertThat(run.statuses()).hasSize(7).endsWith(AttemptStatus.PASSED);
        assertThat(Plan.of(scenario(s -> {
                            throw new Unspeakable();
                        }))
                        .problem())
                .contains("Unspeakable");
    }

    @Test
    void fiveThousandStepsShareOneThreadAndEmitFourEventsEach() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Recording run = run(s -> {
            for (int i = 0; i < 5_000; i++) {
                s.then("step " + i, t -> t.check("first", threads.isEmpty(), threads.add(Thread.currentThread())));
            }
        });

        assertThat(run.statuses()).containsExactly(AttemptStatus.PASSED);
        assertThat(threads).hasSize(1);
        assertThat(run.all(StepEvent.class)).hasSize(20_000);
        assertThat(run.all(TestEvent.SourceCaptured.class)).hasSizeLessThan(4);
    }

    private static int descend(int depth) {
        return depth < 0 ? 0 : descend(depth + 1) + 1;
    }

    private static void nest(StepContext t) {
        t.steps(s -> s.then("deeper", OrderedStepsTest::nest));
    }

    private static final class Unspeakable extends RuntimeException {
        @Override
        public String getMessage() {
            throw new Unspeakable();
        }

        @Override
        public StackTraceElement[] getStackTrace() {
            throw new Unspeakable();
        }
    }
}
