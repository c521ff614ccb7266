package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a type was to the test that touched it. */
public enum TouchKind {
    @JsonProperty("command")
    COMMAND,
    @JsonProperty("event")
    EVENT
}
