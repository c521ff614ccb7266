package dev.runboard.engine;

import static java.util.Objects.requireNonNull;

import dev.runboard.capture.Failures;
import dev.runboard.capture.Values;
import dev.runboard.model.Verdict;
import dev.runboard.scenario.Checks;
import dev.runboard.scenario.Expectation;
import dev.runboard.scenario.Handle;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides a step's checks on the real values. */
record StepChecks(StepRun step, boolean soft, Duration patience) implements Checks {
    @Override
    public void check(String name, @Nullable Object expected, @Nullable Object actual) {
        Expectation expectation = expectation(expected);
        OpenCheck check = open(name, expectation);
        boolean met = expectation.isMetBy(actual);
        check.actual = Values.capture(actual);
        if (met) {
            check.report(Verdict.PASSED);
        } else {
            check.fail(check.mismatch(), hint(check, expectation.value(), actual), null);
        }
    }

    @Override
    public <T extends @Nullable Object> void checkThat(String name, T actual, String claim, Predicate<? super T> test) {
        var check = new OpenCheck(step, name, claim, null, soft);
        boolean met = test.test(actual);
        check.actual = Values.capture(actual);
        if (met) {
            check.report(Verdict.PASSED);
        } else {
            check.fail(check.mismatch(), null, null);
        }
    }

    @Override
    public void checkTable(String name, Iterable<?> expected, Iterable<?> actual, String... keyColumns) {
        var check = new OpenCheck(step, name, "has the expected rows", null, soft);
        var diff = new TableDiff(expected, actual, List.of(keyColumns));
        check.table = diff.comparison();
        String problem = diff.problem();
        if (problem == null) {
            check.report(Verdict.PASSED);
        } else {
            check.fail(problem, null, null);
        }
    }

    @Override
    public <X extends Throwable> X checkThrows(String name, Class<X> expected, Code code) {
        var check = new OpenCheck(step, name, "throws", Values.capture(expected.getSimpleName()), false);
        Throwable thrown = null;
        try {
            code.run();
        } catch (Unwind | CheckFailed | Misuse ours) {
            throw ours;
        } catch (Throwable any) {
            thrown = any;
        }
        step.tree.requireLive(step);
        check.actual = Values.capture(thrown);
        if (thrown == null || !expected.isInstance(thrown)) {
            check.fail(
                    "expected " + expected.getSimpleName() + ", "
                            + (thrown == null ? "but nothing was thrown" : "got " + Failures.headline(thrown)),
                    null,
                    thrown);
        }
        check.report(Verdict.PASSED);
        return requireNonNull(expected.cast(thrown));
    }

    @Override
    public void eventually(String name, @Nullable Object expected, Callable<? extends @Nullable Object> actual) {
        Expectation expectation = expectation(expected);
        new Eventually(step, open(name, expectation), expectation, actual).await(patience);
    }

    @Override
    public Checks softly() {
        return new StepChecks(step, true, patience);
    }

    @Override
    public Checks within(Duration patience) {
        return new StepChecks(step, soft, Limits.require(patience));
    }

    private OpenCheck open(String name, Expectation expectation) {
        return new OpenCheck(step, name, expectation.operator(), Values.capture(expectation.value()), soft);
    }

    private static Expectation expectation(@Nullable Object expected) {
        return expected instanceof Expectation given ? given : Expectation.is(expected);
    }

    /** Explains a mismatch between values that read the same. */
    static @Nullable String hint(OpenCheck check, @Nullable Object expected, @Nullable Object actual) {
        if (actual instanceof Handle) {
            return "The actual value is a handle. Call get() on it.";
        }
        if (!check.looksEqual() || expected == null || actual == null) {
            return null;
        }
        if (expected.getClass().equals(actual.getClass())) {
            return "They read the same here, but " + actual.getClass().getName() + ".equals tells them apart.";
        }
        return "They read the same, but expected is a " + expected.getClass().getName() + " and actual is a "
                + actual.getClass().getName() + ".";
    }
}
