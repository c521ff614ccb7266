package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Why something failed. */
public enum FailureKind {
    @JsonProperty("assertion")
    ASSERTION,
    @JsonProperty("error")
    ERROR,
    @JsonProperty("timeout")
    TIMEOUT,
    @JsonProperty("stuck")
    STUCK
}
