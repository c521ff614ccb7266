package dev.runboard.eventmodel.document;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The four patterns of Event Modeling. */
public enum SliceKind {
    @JsonProperty("command")
    COMMAND,
    @JsonProperty("view")
    VIEW,
    @JsonProperty("automation")
    AUTOMATION,
    @JsonProperty("translation")
    TRANSLATION
}
