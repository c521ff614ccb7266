package dev.runboard.eventmodel.view;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What needs a decision. */
public enum HotspotKind {
    @JsonProperty("pending")
    PENDING,
    @JsonProperty("disagreement")
    DISAGREEMENT
}
