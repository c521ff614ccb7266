package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How far a run's report has come on its way to the sink. */
public enum PublicationState {
    @JsonProperty("pending")
    PENDING,
    @JsonProperty("published")
    PUBLISHED,
    @JsonProperty("failed")
    FAILED
}
