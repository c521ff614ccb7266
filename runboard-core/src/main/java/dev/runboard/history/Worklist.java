package dev.runboard.history;

import dev.runboard.model.PublicationState;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.Standing;

/** The whole history, or the part of it that waits for one kind of decision. */
public enum Worklist {
    RUNS,
    /** What ended without a pass, unless somebody cancelled it. */
    FAILURES,
    /** The failures that nobody has reviewed, and the runs that had one when they were cancelled. A pass needs no review. */
    UNREVIEWED,
    /** What the publish rule lets through, until it has been published. */
    UNPUBLISHED;

    public boolean has(RunSummary run) {
        Standing standing = run.standing();
        return switch (this) {
            case RUNS -> true;
            case FAILURES -> !run.live() && run.status() != RunStatus.PASSED && run.status() != RunStatus.CANCELLED;
            case UNREVIEWED ->
                (FAILURES.has(run) || (run.status() == RunStatus.CANCELLED && run.firstFailure() != null))
                        && (standing == null || standing.review() == null);
            case UNPUBLISHED ->
                standing != null
                        && standing.publishable()
                        && (standing.publication() == null
                                || standing.publication().state() != PublicationState.PUBLISHED);
        };
    }
}
