package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a row of a table comparison came out. */
public enum RowVerdict {
    @JsonProperty("matches")
    MATCHES,
    @JsonProperty("differs")
    DIFFERS,
    /** Expected, but not there. */
    @JsonProperty("missing")
    MISSING,
    /** There, but not expected. */
    @JsonProperty("extra")
    EXTRA
}
