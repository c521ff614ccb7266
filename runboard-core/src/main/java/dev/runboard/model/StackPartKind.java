package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a line of a stack trace is. */
public enum StackPartKind {
    /** An exception's type and message, or anything else that is not a frame. */
    @JsonProperty("text")
    TEXT,
    @JsonProperty("own")
    OWN,
    /** A frame of the platform, the test framework or a well-known library. */
    @JsonProperty("framework")
    FRAMEWORK
}
