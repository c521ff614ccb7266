package dev.runboard.access;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a caller may do. */
public enum Right {
    /** Read the catalog and the runs. */
    @JsonProperty("view")
    VIEW,
    /** Start and cancel allowed scenarios. */
    @JsonProperty("run")
    RUN,
    /** Append results from elsewhere. */
    @JsonProperty("publish")
    PUBLISH,
    /** Change or remove what is stored. */
    @JsonProperty("manage")
    MANAGE
}
