package dev.runboard.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whose tests a run has: an application's own scenarios, or those of a build, a runner or a result file. */
public enum TrendSource {
    @JsonProperty("application")
    APPLICATION,
    @JsonProperty("build")
    BUILD
}
