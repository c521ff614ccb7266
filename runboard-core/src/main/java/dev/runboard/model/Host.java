package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where a scenario's steps execute. */
public enum Host {
    @JsonProperty("server")
    SERVER
}
