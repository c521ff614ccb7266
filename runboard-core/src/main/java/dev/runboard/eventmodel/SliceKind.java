package dev.runboard.eventmodel;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;

/** The four patterns of Event Modeling. */
public enum SliceKind {
    /** A trigger gives a command, which leads to events. */
    @JsonProperty("command")
    COMMAND,
    /** Events are projected into a read model. */
    @JsonProperty("view")
    VIEW,
    /** The application itself reacts, and gives a command. */
    @JsonProperty("automation")
    AUTOMATION,
    /** What an external system says is turned into the application's terms, or the reverse. */
    @JsonProperty("translation")
    TRANSLATION;

    /** As a document writes it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
