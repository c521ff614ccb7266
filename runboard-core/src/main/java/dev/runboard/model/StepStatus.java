package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where a step stands. */
public enum StepStatus {
    @JsonProperty("planned")
    PLANNED,
    @JsonProperty("running")
    RUNNING,
    @JsonProperty("passed")
    PASSED,
    @JsonProperty("failed")
    FAILED,
    @JsonProperty("skipped")
    SKIPPED,
    /** An earlier failure, skip or cancel kept it from starting. */
    @JsonProperty("notReached")
    NOT_REACHED,
    @JsonProperty("cancelled")
    CANCELLED,
    /** It was interrupted, kept running, and was left behind. */
    @JsonProperty("stuck")
    STUCK,
    /** Its attempt or publisher ended while it was running. */
    @JsonProperty("unfinished")
    UNFINISHED
}
