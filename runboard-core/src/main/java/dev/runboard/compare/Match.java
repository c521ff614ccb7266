package dev.runboard.compare;

import dev.runboard.causes.Cause;
import dev.runboard.model.Outcome;
import dev.runboard.model.TestCase;
import dev.runboard.triage.TestKey;
import dev.runboard.wire.Section;
import org.jspecify.annotations.Nullable;

/** A test or a fault in the head and before it. It holds no text, since there may be 100,000 of these. */
final class Match {
    static final int SLOWER_RATIO = 2;
    static final int SLOWER_MILLIS = 500;

    /** How it did in one run. The time is negative if it has none, and the cause is present if it failed. */
    record Result(
            RunRows run,
            long id,
            Outcome outcome,
            long millis,
            @Nullable Cause cause) {
        static Result of(RunRows run, TestCase test, @Nullable Cause cause) {
            Long start = test.startedAt();
            Long end = test.endedAt();
            return new Result(run, test.id(), test.outcome(), start == null || end == null ? -1 : end - start, cause);
        }

        boolean ran() {
            return outcome == Outcome.PASSED || outcome == Outcome.PASSED_ON_RETRY || outcome == Outcome.FAILED;
        }
    }

    final int occurrence;
    final boolean fault;
    final String module;
    final @Nullable Result head;

    @Nullable
    Result base;

    /** The last run looked at that has the test, with a result or without. */
    @Nullable
    RunRows declaredIn;

    /** The side without a result would have had one, so the test or fault was not there. */
    boolean absent;

    Match(TestKey key, boolean fault, String module, @Nullable Result head) {
        this.occurrence = key.occurrence();
        this.fault = fault;
        this.module = module;
        this.head = head;
    }

    boolean wasSkipped() {
        return is(base, Outcome.SKIPPED);
    }

    /** Which section of failures it is in, if it fails now. */
    @Nullable
    Section failing() {
        if (!is(head, Outcome.FAILED)) {
            return null;
        }
        if (is(base, Outcome.FAILED)) {
            return Section.STILL_FAILING;
        }
        return absent || (base != null && base.outcome() != Outcome.NO_RESULT)
                ? Section.NEWLY_FAILING
                : Section.NO_EARLIER_RESULT;
    }

    boolean isIn(Section section) {
        boolean ran = head != null && head.ran();
        boolean gone = head == null && absent;
        return switch (section) {
            case NEWLY_FAILING, STILL_FAILING, NO_EARLIER_RESULT -> failing() == section;
            case FIXED -> is(base, Outcome.FAILED) && (fault ? gone : is(head, Outcome.PASSED));
            case UNVERIFIED -> is(base, Outcome.FAILED) && !ran && !(fault && gone);
            case PASSED_ON_RETRY -> is(head, Outcome.PASSED_ON_RETRY);
            case SLOWER -> lostMillis() > 0;
            case ADDED -> !fault && base == null && absent;
            case REMOVED -> !fault && gone;
            case NOT_RUN -> !fault && base != null && base.ran() && !ran && !gone;
        };
    }

    /** How much longer it took, if that is marked; otherwise 0. A failure's time says little. */
    long lostMillis() {
        if (head == null
                || base == null
                || !is(head, Outcome.PASSED)
                || !is(base, Outcome.PASSED)
                || base.millis() < 0) {
            return 0;
        }
        long lost = head.millis() - base.millis();
        return lost >= SLOWER_MILLIS && head.millis() >= SLOWER_RATIO * base.millis() ? lost : 0;
    }

    boolean causeChanged() {
        Cause now = head == null ? null : head.cause();
        Cause before = base == null ? null : base.cause();
        return now != null && before != null && now.differsFrom(before);
    }

    private static boolean is(@Nullable Result result, Outcome outcome) {
        return result != null && result.outcome() == outcome;
    }
}
