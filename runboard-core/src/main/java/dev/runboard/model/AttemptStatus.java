package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where one attempt at a test stands. */
public enum AttemptStatus {
    @JsonProperty("running")
    RUNNING,
    @JsonProperty("passed")
    PASSED,
    @JsonProperty("failed")
    FAILED,
    @JsonProperty("skipped")
    SKIPPED,
    @JsonProperty("cancelled")
    CANCELLED,
    /** Its publisher went away while it was running. */
    @JsonProperty("unfinished")
    UNFINISHED
}
