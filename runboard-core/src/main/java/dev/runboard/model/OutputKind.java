package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The standard stream that a test wrote to. */
public enum OutputKind {
    @JsonProperty("out")
    OUT,
    @JsonProperty("err")
    ERR
}
