package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where a resident runner executes a command. */
public enum RunMode {
    /** In a fresh JVM. */
    @JsonProperty("cold")
    COLD,
    /** In a JVM that is kept between runs, and replaced after a rebuild. */
    @JsonProperty("warm")
    WARM
}
