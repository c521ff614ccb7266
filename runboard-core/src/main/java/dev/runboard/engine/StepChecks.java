package dev.runboard.engine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.capture.Failures;
import dev.runboard.capture.Values;
import dev.runboard.model.Verdict;
import dev.runboard.scenario.Checks;
import dev.runboard.scenario.Handle;
import dev.runboard.scenario.defined.DefinedExpectation;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides a step's checks on the real values. */
record StepChecks(
        AttemptRun attempt,
        StepRun step,
        boolean soft,
        @Nullable Duration patience) implements Checks {
    @Override
    public void check(String name, @Nullable Object expected, @Nullable Object actual) {
        requireValue(name, actual);
        DefinedExpectation expectation = expectation(name, expected);
        OpenCheck check = open(name, expectation);
        boolean met = expectation.isMetBy(actual);
        check.actual = Values.capture(actual);
        if (met) {
            check.report(Verdict.PASSED);
        } else {
            check.fail(check.mismatch(expectation.value(), actual), check.hint(expectation.value(), actual), null);
        }
    }

    @Override
    public <T extends @Nullable Object> void checkThat(String name, T actual, String claim, Predicate<? super T> test) {
        requireValue(name, actual);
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
        var diff = new TableDiff(name, expected, actual, List.of(keyColumns));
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
        DefinedExpectation expectation = expectation(name, expected);
        new Eventually(step, open(name, expectation), expectation, () -> requireValue(name, actual.call()))
                .await(requireNonNullElse(patience, DEFAULT_PATIENCE));
    }

    @Override
    public void judge(String rubric, String text) {
        JudgedCheck.run(attempt, step, soft, requireNonNullElse(patience, Bench.DEFAULT_PATIENCE), rubric, text);
    }

    @Override
    public Checks softly() {
        return new StepChecks(attempt, step, true, patience);
    }

    @Override
    public Checks within(Duration patience) {
        return new StepChecks(attempt, step, soft, Limits.require(patience));
    }

    private OpenCheck open(String name, DefinedExpectation expectation) {
        return new OpenCheck(step, name, expectation.operator(), Values.capture(expectation.value()), soft);
    }

    static DefinedExpectation expectation(String check, @Nullable Object expected) {
        DefinedExpectation expectation =
                expected instanceof DefinedExpectation given ? given : DefinedExpectation.is(expected);
        requireValue(check, expectation.value());
        return expectation;
    }

    /** A handle is never null and equals no value, so a check such as not(null) would pass whatever its step gave. */
    static @Nullable Object requireValue(String check, @Nullable Object value) {
        if (value instanceof Handle) {
            throw new Misuse(
                    "The check \"" + check + "\" was given " + value + " in place of its value. Call get() on it.");
        }
        return value;
    }
}
