package dev.runboard.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where the latest build of a watched project stands. */
public enum BuildState {
    @JsonProperty("building")
    BUILDING,
    @JsonProperty("ok")
    OK,
    @JsonProperty("failed")
    FAILED
}
