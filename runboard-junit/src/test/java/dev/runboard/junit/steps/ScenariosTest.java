package dev.runboard.junit.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.runboard.Runboard;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.StepHook;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

class ScenariosTest {
    private final List<Object> seen = new CopyOnWriteArrayList<>();

    @Test
    void stepsAndCleanupsRunOnTheTestsThreadAndOnlyAParallelBlockLeavesIt() {
        Scenarios.run(s -> {
            s.setUp("first", t -> t.after("last", cleanup -> seen.add(Thread.currentThread())));
            s.group("a group").act("inside", t -> seen.add(Thread.currentThread()));
            s.parallel("at once").act("apart", t -> seen.add(Thread.currentThread()));
        });

        assertThat(seen).map(Thread.currentThread()::equals).containsExactly(true, false, true);
    }

    @Test
    void theTestFailsWithWhatTheStepThrewWhichNamesTheStepAndCarriesAFailedCleanup() {
        IOException original = new IOException("disk full");
        IllegalStateException later = new IllegalStateException("already closed");

        Throwable thrown = catchThrowable(() -> Scenarios.run(s -> {
            s.setUp(
                    "a file",
                    t -> t.after("it is closed", cleanup -> {
                        throw later;
                    }));
            s.act("it is saved", t -> {
                throw original;
            });
            s.then("never", t -> seen.add("reached"));
        }));

        assertThat(thrown).isSameAs(original);
        assertThat(thrown.getSuppressed())
                .extracting(Throwable::getMessage, Throwable::getCause)
                .containsExactly(
                        tuple("\"When it is saved\" failed with this", null),
                        tuple("\"After it is closed\" failed too", later));
        assertThat(seen).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailedCheckHasBothValuesAndAStackThatBeginsAtItsLine(boolean soft) {
        assertThatExceptionOfType(AssertionFailedError.class)
                .isThrownBy(() -> Scenarios.run(
                        s -> s.then("greets", t -> (soft ? t.softly() : t).check("text", "a\nb", "a\nc"))))
                .withMessageStartingWith("text: expected")
                .satisfies(error -> {
                    assertThat(error.getExpected().getStringRepresentation()).isEqualTo("a\nb");
                    assertThat(error.getActual().getStringRepresentation()).isEqualTo("a\nc");
                    assertThat(error.getStackTrace()[0].getClassName()).isEqualTo(ScenariosTest.class.getName());
                });
    }

    @Test
    void aFailedCheckThatTheStepCatchesStillFailsTheTest() {
        assertThatThrownBy(() ->
                        Scenarios.run(s -> s.then("hides", t -> seen.add(catchThrowable(() -> t.check("sum", 2, 3))))))
                .hasMessage("sum: expected 2, got 3");
    }

    @Test
    void everyKindOfSkipAbortsTheTestWithItsReason() {
        Map<String, Scenario> skips = Map.of(
                "no printer", Scenario.of("F", "a", s -> s.act("skips", t -> t.skip("no printer"))),
                "no network", Scenario.of("F", "b", s -> s.act("assumes", t -> assumeTrue(false, "no network"))),
                "not yet", Scenario.of("F", "c", s -> {}).withSkip("not yet"),
                "runs in a browser", Scenario.inBrowser("F", "d", "scenarios/portal.js"));

        skips.forEach((reason, scenario) -> assertThatExceptionOfType(TestAbortedException.class)
                .isThrownBy(() -> Scenarios.run(scenario))
                .withMessageContaining(reason));
    }

    @Test
    void aStepThatTimesOutIsInterruptedAndTheTestsThreadIsLeftClear() {
        Throwable thrown = catchThrowable(() ->
                Scenarios.run(s -> s.within(Duration.ofMillis(1)).act("waits", t -> new CountDownLatch(1).await())));

        assertThat(thrown).isInstanceOf(TimeoutException.class).hasMessageContaining("\"waits\" timed out");
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void anInterruptFromJUnitFailsTheStepAndTheCleanupsStillRun() {
        Throwable thrown = catchThrowable(() -> Scenarios.run(s -> s.act("waits", t -> {
            t.after("tidies", cleanup -> seen.add(Thread.currentThread().isInterrupted()));
            Thread.currentThread().interrupt();
            new CountDownLatch(1).await();
        })));

        assertThat(thrown).isInstanceOf(InterruptedException.class);
        assertThat(seen).containsExactly(false);
    }

    @Test
    void aTestThatWasInterruptedBeforeItsStepsDoesNotPass() {
        Thread.currentThread().interrupt();
        Throwable thrown = catchThrowable(() -> Scenarios.run(s -> s.act("never", t -> seen.add("reached"))));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(thrown).isInstanceOf(InterruptedException.class);
        assertThat(seen).isEmpty();
    }

    @Test
    void whatWouldProveNothingOrIsAMistakeFails() {
        Scenario one = Scenario.of("F", "same", s -> s.then("holds", t -> {}));

        assertThatThrownBy(() -> Scenarios.run(s -> {})).hasMessageContaining("declares no steps");
        assertThatThrownBy(() -> Scenarios.run(one.withRetries(-1))).hasMessageContaining("withRetries(-1)");
        assertThatThrownBy(() -> Scenarios.asTests(List.of())).hasMessageContaining("no scenario");
        assertThatThrownBy(() -> Scenarios.asTests(List.<ScenarioProvider>of(() -> List.of(one, one.withTags("x")))))
                .hasMessageContaining("F/same");
    }

    @Test
    void anApplicationsScenariosRunInsideItsHooksAndOffTheTestsThreadAsInItsConsole() throws Throwable {
        Scenario adds = Scenario.of("Sums", "Adds", s -> s.act("adds", t -> seen.add(Thread.currentThread())));
        StepHook hook = step -> {
            seen.add(step.scenarioId());
            step.proceed();
        };
        try (Runboard application = Runboard.builder()
                .configuration(Map.of("runboard.enabled", "false")::get)
                .scenarios(adds, adds)
                .hooks(() -> List.of(hook))
                .build()) {
            List<DynamicTest> tests = Scenarios.asTests(application).toList();
            assertThat(tests).extracting(DynamicTest::getDisplayName).containsExactly("Sums/Adds");
            assertThat(seen).isEmpty();

            tests.get(0).getExecutable().execute();
        }
        assertThat(seen).hasSize(2).startsWith("Sums/Adds").doesNotContain(Thread.currentThread());
    }
}
