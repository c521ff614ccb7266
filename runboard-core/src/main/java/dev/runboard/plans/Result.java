package dev.runboard.plans;

import dev.runboard.model.RunSummary;

/** What one run has given its cell. */
enum Result {
    WAITING,
    RUNNING,
    PASSED,
    PASSED_ON_RETRY,
    FAILED,
    NONE;

    /** A plan's run has one test. */
    static Result of(RunSummary run) {
        return switch (run.status()) {
            case QUEUED -> WAITING;
            case RUNNING, PAUSED -> RUNNING;
            case PASSED -> run.counts().passedOnRetry() > 0 ? PASSED_ON_RETRY : PASSED;
            case FAILED -> FAILED;
            case CANCELLED, ORPHANED, INCONCLUSIVE -> NONE;
        };
    }

    boolean inFlight() {
        return this == WAITING || this == RUNNING;
    }
}
