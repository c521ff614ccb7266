package dev.runboard.formats.imports;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.OutputKind;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** An attempt of a format that gives each test whole. */
final class FoundAttempt {
    /** Null for one that never ended. */
    @Nullable
    AttemptStatus status;

    @Nullable
    Failure failure;

    @Nullable
    String reason;

    @Nullable
    Long start;

    long millis;
    String out = "";
    String err = "";

    /** Emits what else happened in it, given its start. */
    @Nullable
    LongConsumer contents;

    static FoundAttempt failed(Failure failure) {
        FoundAttempt attempt = new FoundAttempt();
        attempt.status = AttemptStatus.FAILED;
        attempt.failure = failure;
        return attempt;
    }

    /** With no message, the first line of the stack serves as one. */
    static Failure failure(FailureKind kind, @Nullable String message, @Nullable String type, @Nullable String stack) {
        String trace =
                stack == null || stack.isBlank() ? null : LongText.fit(stack).strip();
        String text = message != null ? LongText.fit(message) : trace != null ? headOf(trace) : type;
        return new Failure(
                kind,
                requireNonNullElse(text, "The file gives no message."),
                type,
                null,
                null,
                null,
                null,
                null,
                trace);
    }

    private static String headOf(String trace) {
        return trace.lines().findFirst().orElse("");
    }

    /** Emits a test's attempts in order, after {@link #begin}, and returns when the last one ended. */
    static long emitAll(List<FoundAttempt> attempts, long test, RunDraft run) {
        long end = 0;
        for (int i = 0; i < attempts.size(); i++) {
            FoundAttempt attempt = attempts.get(i);
            long start = attempt.start != null ? attempt.start : end;
            end = start + attempt.millis;
            attempt.emit(test, start, i < attempts.size() - 1, run);
        }
        return end;
    }

    private static long firstStart(List<FoundAttempt> attempts, Span span) {
        long before = 0;
        for (FoundAttempt attempt : attempts) {
            if (attempt.start != null) {
                return attempt.start - before;
            }
            before += attempt.millis;
        }
        return span.place(before);
    }

    /** When the first of them began, which it then keeps. */
    static long begin(List<FoundAttempt> attempts, Span span) {
        long start = firstStart(attempts, span);
        attempts.get(0).start = start;
        return start;
    }

    private void emit(long test, long at, boolean willRetry, RunDraft run) {
        boolean silent = out.isBlank() && err.isBlank() && contents == null;
        if (millis > 0 || !silent || (status == null && willRetry)) {
            run.emit(new AttemptStarted(test), at);
        }
        if (contents != null) {
            contents.accept(at);
        }
        print(test, out, OutputKind.OUT, at + millis, run);
        print(test, err, OutputKind.ERR, at + millis, run);
        if (status != null) {
            run.emit(new AttemptFinished(test, status, failure, reason, willRetry), at + millis);
        }
    }

    static void print(long test, String text, OutputKind stream, long at, RunDraft run) {
        if (!text.isBlank()) {
            run.emit(new Logged(test, null, LongText.fit(text), stream), at);
        }
    }
}
