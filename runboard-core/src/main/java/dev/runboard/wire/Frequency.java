package dev.runboard.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How often a schedule ticks, from the most often. */
public enum Frequency {
    /** Several times an hour. */
    @JsonProperty("minutes")
    MINUTES,
    /** Several times a day. */
    @JsonProperty("hours")
    HOURS,
    @JsonProperty("daily")
    DAILY,
    /** On some days of the week. */
    @JsonProperty("weekly")
    WEEKLY,
    /** By the day of the month, or in some months. */
    @JsonProperty("rarely")
    RARELY
}
