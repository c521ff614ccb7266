package dev.runboard.plans.view;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a climber has fared on a rung. */
public enum RungVerdict {
    @JsonProperty("notReached")
    NOT_REACHED,
    /** It has passed all rungs below, and has no verdict here yet. */
    @JsonProperty("climbing")
    CLIMBING,
    @JsonProperty("passed")
    PASSED,
    @JsonProperty("failed")
    FAILED,
    /** No scenario of the rung has this variant, so the climber steps over it. */
    @JsonProperty("empty")
    EMPTY
}
