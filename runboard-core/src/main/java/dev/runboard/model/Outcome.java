package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a test's attempts add up to. */
public enum Outcome {
    /** Not started yet, cancelled, or left unfinished. */
    @JsonProperty("noResult")
    NO_RESULT,
    @JsonProperty("running")
    RUNNING,
    @JsonProperty("passed")
    PASSED,
    @JsonProperty("passedOnRetry")
    PASSED_ON_RETRY,
    @JsonProperty("failed")
    FAILED,
    @JsonProperty("skipped")
    SKIPPED
}
