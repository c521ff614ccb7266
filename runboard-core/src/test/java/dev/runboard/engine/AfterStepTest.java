package dev.runboard.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.event.TestEvent.Attached;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.FailureKind;
import dev.runboard.scenario.Screenshots;
import dev.runboard.scenario.StepContext;
import dev.runboard.scenario.StepHook;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AfterStepTest {
    private static final class Browser {
        volatile boolean closed;
    }

    private static Browser open(StepContext t) {
        return t.cleanUp("close", new Browser(), browser -> browser.closed = true);
    }

    private static StepHook camera(Screenshots.Camera<Browser> camera) {
        return Screenshots.afterEachStep(Browser.class, camera);
    }

    private static final StepHook WHILE_OPEN = camera(browser -> {
        assertThat(browser.closed).isFalse();
        return new byte[] {1};
    });

    @Test
    void everyStepWithABrowserIsPhotographedNestedAndFailedOnesToo() {
        Recording run = Recording.run(
                s -> {
                    s.setUp("before", t -> {});
                    s.given("opens", AfterStepTest::open);
                    s.act("outer", t -> t.steps(n -> n.act("inner", i -> {})));
                    s.then("fails", t -> t.check("n", 1, 2));
                    s.then("never", t -> {});
                },
                WHILE_OPEN);

        assertThat(run.all(Attached.class))
                .extracting(Attached::step)
                .containsExactlyElementsOf(Stream.of("opens", "inner", "outer", "fails")
                        .map(name -> run.declared(name).step())
                        .toList());
        assertThat(run.all(Logged.class)).isEmpty();
    }

    @Test
    void aCaptureThatThrowsChangesNoVerdictAndIsLoggedOnItsStep() {
        Recording run = Recording.run(
                s -> {
                    s.given("passes", AfterStepTest::open);
                    s.then("fails", t -> t.check("n", 1, 2));
                },
                camera(browser -> {
                    throw new AssertionError("no display");
                }));

        assertThat(run.outline()).containsExactly("passes PASSED", "fails FAILED", "close PASSED");
        assertThat(run.failure().message()).isEqualTo("n: expected 1, got 2");
        assertThat(run.all(Logged.class))
                .hasSize(2)
                .allMatch(line -> line.text().endsWith("no display"));
    }

    @Test
    void aCaptureThatHangsAfterATimeoutDoesNotGetTheStepStuck() {
        Recording run = Recording.run(
                s -> s.within(Duration.ofSeconds(1)).act("late", t -> {
                    open(t);
                    Recording.blockUntilInterrupted();
                }),
                camera(browser -> {
                    Recording.blockUntilInterrupted();
                    return new byte[0];
                }));

        assertThat(run.failure().kind()).isEqualTo(FailureKind.TIMEOUT);
        assertThat(run.all(Logged.class)).anyMatch(line -> line.text().contains("did not finish"));
    }

    @Test
    void aSlowCaptureDoesNotCountAgainstTheStepsOwnLimit() {
        Recording run = Recording.run(
                s -> s.within(Duration.ofSeconds(2)).given("quick", AfterStepTest::open), camera(browser -> {
                    await().pollDelay(Duration.ofMillis(2200)).until(() -> true);
                    return new byte[] {1};
                }));

        assertThat(run.statuses()).containsExactly(AttemptStatus.PASSED);
        assertThat(run.all(Attached.class)).hasSize(1);
    }
}
