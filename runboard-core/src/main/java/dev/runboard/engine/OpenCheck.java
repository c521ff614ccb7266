package dev.runboard.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.capture.Failures;
import dev.runboard.capture.Place;
import dev.runboard.capture.Rendering;
import dev.runboard.capture.Text;
import dev.runboard.capture.Values;
import dev.runboard.event.StepEvent;
import dev.runboard.model.Comparison;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Judgement;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.TableComparison;
import dev.runboard.model.Verdict;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One check of a step, from its first word to its verdict. */
final class OpenCheck {
    private final StepRun step;
    private final long id;
    private final String name;
    private final String operator;
    private final @Nullable JsonNode expected;
    private final boolean soft;
    private final @Nullable Place place = Place.ofCaller();

    /** What has been seen so far. */
    @Nullable
    JsonNode actual;

    @Nullable
    Integer polls;

    @Nullable
    TableComparison table;

    @Nullable
    Judgement judgement;

    OpenCheck(StepRun step, String name, String operator, @Nullable JsonNode expected, boolean soft) {
        this.step = step;
        this.name = Text.cut(String.valueOf(name));
        this.operator = Text.cut(String.valueOf(operator));
        this.expected = expected;
        this.soft = soft;
        synchronized (step.tree) {
            step.tree.requireLive(step);
            this.id = ++step.checks;
            if (place != null && !step.places.contains(place)) {
                step.places.add(place);
            }
        }
    }

    void report(Verdict verdict) {
        var comparison = new Comparison(name, operator, expected, actual, soft, polls, table, source(), judgement);
        step.tree.emit(step, new StepEvent.Checked(step.tree.test(), step.id, id, verdict, comparison));
    }

    /** "expected 30, got 29", or with an operator "expected a value that is at least 30, got 29". */
    String mismatch() {
        String wanted = expected == null ? "" : " " + Rendering.brief(expected);
        return "expected" + (operator.equals("is") ? "" : " a value that " + operator) + wanted + ", got "
                + (actual == null ? "nothing" : Rendering.brief(actual));
    }

    /** The same, but of two lists too long for a sentence it gives the first items that differ. */
    String mismatch(@Nullable Object wanted, @Nullable Object got) {
        if (!operator.equals("is") || actual == null || !Rendering.isLong(actual)) {
            return mismatch();
        }
        List<?> left = Difference.items(wanted);
        List<?> right = Difference.items(got);
        int index = Difference.firstIndex(left, right);
        return index < 0
                ? mismatch()
                : "expected " + Rendering.brief(Values.capture(left.get(index))) + " at [" + index + "], got "
                        + Rendering.brief(Values.capture(right.get(index)));
    }

    /** Explains, from the real values, a mismatch that the recorded ones may not show. */
    @Nullable
    String hint(@Nullable Object wanted, @Nullable Object got) {
        if (!operator.equals("is") || wanted == null || got == null) {
            return null;
        }
        String difference = Difference.between(wanted, got);
        if (difference != null || !Objects.equals(expected, actual)) {
            return difference;
        }
        if (wanted.getClass().equals(got.getClass())) {
            return "What is recorded of them reads the same, but "
                    + got.getClass().getName() + ".equals tells them apart.";
        }
        return "They read the same, but expected is a " + wanted.getClass().getName() + " and actual is a "
                + got.getClass().getName() + ".";
    }

    /** The step's failure is its first failed check. A hard check also ends the step's code. */
    void fail(String problem, @Nullable String hint, @Nullable Throwable cause) {
        String message = name + ": " + problem;
        var failure = new Failure(
                FailureKind.ASSERTION,
                message,
                cause == null ? null : cause.getClass().getName(),
                name,
                expected,
                actual,
                hint,
                source(),
                cause == null ? null : Failures.stack(cause));
        fail(failure, cause);
    }

    void fail(Failure found, @Nullable Throwable cause) {
        Failure failure = found.at(source());
        var failed = new CheckFailed(failure.message(), cause);
        synchronized (step.tree) {
            step.tree.requireLive(step);
            report(Verdict.FAILED);
            if (step.failure == null) {
                step.fail(failure, failed, null, "failed");
            }
        }
        if (!soft) {
            throw failed;
        }
    }

    private @Nullable SourcePointer source() {
        return place == null ? null : place.pointer();
    }
}
