package dev.runboard.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a runner's environment compares with the board's. */
public enum EnvironmentMatch {
    @JsonProperty("same")
    SAME,
    /** It cannot be launched from this board. */
    @JsonProperty("other")
    OTHER,
    /** The runner does not say. It can be launched. */
    @JsonProperty("unverified")
    UNVERIFIED
}
