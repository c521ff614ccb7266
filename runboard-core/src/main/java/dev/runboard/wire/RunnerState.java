package dev.runboard.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where a resident runner stands. */
public enum RunnerState {
    @JsonProperty("ready")
    READY,
    @JsonProperty("busy")
    BUSY,
    @JsonProperty("building")
    BUILDING,
    @JsonProperty("buildFailed")
    BUILD_FAILED,
    /** The board has stopped hearing from it. A runner never reports this. */
    @JsonProperty("offline")
    OFFLINE,
    /** It said goodbye. */
    @JsonProperty("exited")
    EXITED
}
