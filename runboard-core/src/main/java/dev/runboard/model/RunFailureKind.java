package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** In what way a run failed, going by its first failure. */
public enum RunFailureKind {
    @JsonProperty("assertion")
    ASSERTION,
    @JsonProperty("timeout")
    TIMEOUT,
    /** Anything else: an exception, a fault outside the tests, or results that were lost. */
    @JsonProperty("infrastructure")
    INFRASTRUCTURE;

    public static RunFailureKind of(FailureKind failure) {
        return switch (failure) {
            case ASSERTION -> ASSERTION;
            case TIMEOUT, STUCK -> TIMEOUT;
            case ERROR -> INFRASTRUCTURE;
        };
    }
}
