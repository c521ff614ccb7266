package dev.runboard.plans.view;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where a plan or a ladder stands. */
public enum PlanState {
    /** Runs are missing, and it waits for Top up. */
    @JsonProperty("idle")
    IDLE,
    /** It has runs in flight, or will launch more by itself. */
    @JsonProperty("running")
    RUNNING,
    /** It goes on when one of its failures is reviewed. */
    @JsonProperty("awaitingReview")
    AWAITING_REVIEW,
    /** It launches nothing until it is resumed. Runs may still be in flight. */
    @JsonProperty("paused")
    PAUSED,
    /** All that is still missing has a problem. */
    @JsonProperty("blocked")
    BLOCKED,
    /** Every cell has its target, or every climber has reached the top or failed. */
    @JsonProperty("complete")
    COMPLETE
}
