package dev.runboard.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What came of a schedule's tick. */
public enum TickResult {
    @JsonProperty("started")
    STARTED,
    /** The schedule's previous run was unfinished. */
    @JsonProperty("skipped")
    SKIPPED,
    /** The catalog, the allowlist or the queue turned it down. */
    @JsonProperty("refused")
    REFUSED,
    /** Nothing was there to fire it in time. */
    @JsonProperty("missed")
    MISSED
}
