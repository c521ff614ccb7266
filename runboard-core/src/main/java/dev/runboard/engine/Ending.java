package dev.runboard.engine;

import dev.runboard.model.StepStatus;
import java.util.List;

/**
 * How a step ends.
 *
 * @param why what later steps give as the reason that they were not reached
 */
record Ending(StepStatus status, String why) {
    static final Ending PASSED = new Ending(StepStatus.PASSED, "");

    private static final List<StepStatus> MILDEST_FIRST = List.of(
            StepStatus.PASSED,
            StepStatus.NOT_REACHED,
            StepStatus.SKIPPED,
            StepStatus.CANCELLED,
            StepStatus.FAILED,
            StepStatus.STUCK);

    boolean passed() {
        return status == StepStatus.PASSED;
    }

    /** The graver of the two; of equals, this one. */
    Ending or(Ending other) {
        return MILDEST_FIRST.indexOf(other.status) > MILDEST_FIRST.indexOf(status) ? other : this;
    }

    /** A parent of a stuck step has merely failed. */
    Ending forParent() {
        return status == StepStatus.STUCK ? new Ending(StepStatus.FAILED, why) : this;
    }
}
