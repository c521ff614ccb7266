package dev.runboard.junit.steps;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.engine.EnclosedRun;
import dev.runboard.engine.FailedStep;
import dev.runboard.model.Failure;
import java.util.Arrays;
import java.util.List;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** Tells JUnit how a scenario ended, in the only way that a test can: by what it throws. */
final class Verdicts {
    private Verdicts() {}

    static void throwUnlessPassed(EnclosedRun.Result result) {
        switch (result.status()) {
            case PASSED -> {}
            case SKIPPED -> throw new TestAbortedException(result.reason());
            case FAILED -> rethrow(failureOf(result.failed()));
            default -> rethrow(new InterruptedException(result.reason()));
        }
    }

    /** The later failures, such as a cleanup's, go with the first. */
    private static Throwable failureOf(List<FailedStep> failed) {
        Throwable first = throwableOf(failed.get(0));
        String title = failed.get(0).title();
        if (title != null) {
            first.addSuppressed(new InStep("\"" + title + "\" failed with this", null));
        }
        for (FailedStep later : failed.subList(1, failed.size())) {
            Throwable thrown = throwableOf(later);
            first.addSuppressed(new InStep(
                    "\"" + requireNonNullElse(later.title(), "The scenario") + "\" failed too",
                    thrown.equals(first) ? null : thrown));
        }
        return first;
    }

    private static Throwable throwableOf(FailedStep step) {
        Throwable thrown = step.thrown();
        if (thrown == null) {
            return new IllegalStateException(step.failure().message());
        }
        return step.failure().check() == null ? thrown : failedCheck(step.failure(), thrown);
    }

    /** An IDE offers its diff for this class of error. */
    private static Throwable failedCheck(Failure failure, Throwable thrown) {
        String message = failure.message()
                + (failure.hint() == null ? "" : "\n" + failure.hint())
                + (failure.judgement() == null ? "" : "\n" + failure.judgement().inWords());
        AssertionFailedError error = failure.expected() == null || failure.actual() == null
                ? new AssertionFailedError(message, thrown.getCause())
                : new AssertionFailedError(
                        message, plain(failure.expected()), plain(failure.actual()), thrown.getCause());
        error.setStackTrace(Arrays.stream(thrown.getStackTrace())
                .dropWhile(frame -> frame.getClassName().startsWith(FailedStep.class.getPackageName()))
                .toArray(StackTraceElement[]::new));
        return error;
    }

    /** Text as it is, so that a diff shows its lines and no escapes. */
    private static Object plain(JsonNode value) {
        return value.isTextual() ? value.textValue() : value;
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
