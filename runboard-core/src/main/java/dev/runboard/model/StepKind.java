package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a row of the step tree is. */
public enum StepKind {
    @JsonProperty("step")
    STEP,
    /** Runs its children in order. */
    @JsonProperty("group")
    GROUP,
    /** Runs its children at once. */
    @JsonProperty("parallel")
    PARALLEL,
    /** Holds one iteration per item. */
    @JsonProperty("loop")
    LOOP,
    @JsonProperty("iteration")
    ITERATION,
    @JsonProperty("cleanup")
    CLEANUP
}
