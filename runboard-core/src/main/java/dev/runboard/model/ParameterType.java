package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What kind of value a scenario's parameter takes. */
public enum ParameterType {
    @JsonProperty("text")
    TEXT,
    @JsonProperty("integer")
    INTEGER,
    @JsonProperty("decimal")
    DECIMAL,
    @JsonProperty("boolean")
    BOOLEAN,
    @JsonProperty("choice")
    CHOICE,
    @JsonProperty("duration")
    DURATION
}
