package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where a scenario's steps execute. */
public enum Host {
    @JsonProperty("server")
    SERVER,
    /** In the page of the tab that starts the run. */
    @JsonProperty("browser")
    BROWSER
}
