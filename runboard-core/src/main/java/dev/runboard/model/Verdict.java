package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The result of a check. */
public enum Verdict {
    /** Still polling; the actual value is the latest one seen. */
    @JsonProperty("pending")
    PENDING,
    @JsonProperty("passed")
    PASSED,
    @JsonProperty("failed")
    FAILED,
    /** Its step ended while it was polling. */
    @JsonProperty("unfinished")
    UNFINISHED
}
