package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Why a run is paused. It stands after the step for a failure, and otherwise before it. */
public enum PauseCause {
    @JsonProperty("start")
    START,
    @JsonProperty("breakpoint")
    BREAKPOINT,
    @JsonProperty("step")
    STEP,
    @JsonProperty("request")
    REQUEST,
    @JsonProperty("failure")
    FAILURE
}
