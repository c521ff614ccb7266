package dev.runboard.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a page says of itself to the runs that it started. */
public enum PageState {
    /** Lapses unless it is repeated. */
    @JsonProperty("visible")
    VISIBLE,
    /** Never lapses, because browsers freeze the timers of background tabs. */
    @JsonProperty("hidden")
    HIDDEN,
    /** Lapses after a grace that is long enough for a reload. */
    @JsonProperty("gone")
    GONE
}
