package dev.runboard.eventmodel.document;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;

/** The four patterns of Event Modeling. */
public enum SliceKind {
    @JsonProperty("command")
    COMMAND,
    @JsonProperty("view")
    VIEW,
    @JsonProperty("automation")
    AUTOMATION,
    @JsonProperty("translation")
    TRANSLATION;

    /** As a document writes it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
