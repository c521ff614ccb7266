package dev.runboard.eventmodel.document;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The part that something plays in a slice. */
public enum Role {
    /** A screen, an endpoint or a clock. */
    @JsonProperty("trigger")
    TRIGGER,
    @JsonProperty("command")
    COMMAND,
    @JsonProperty("handler")
    HANDLER,
    @JsonProperty("aggregate")
    AGGREGATE,
    @JsonProperty("emits")
    EMITS,
    @JsonProperty("consumes")
    CONSUMES,
    @JsonProperty("projection")
    PROJECTION,
    @JsonProperty("readModel")
    READ_MODEL,
    @JsonProperty("externalSystem")
    EXTERNAL_SYSTEM,
    /** A way in which the command is refused. */
    @JsonProperty("error")
    ERROR;

    /** The name of its list in a {@link SliceDocument}. */
    public String field() {
        return switch (this) {
            case TRIGGER -> "triggers";
            case COMMAND -> "commands";
            case HANDLER -> "handlers";
            case AGGREGATE -> "aggregates";
            case EMITS -> "emits";
            case CONSUMES -> "consumes";
            case PROJECTION -> "projections";
            case READ_MODEL -> "readModels";
            case EXTERNAL_SYSTEM -> "externalSystems";
            case ERROR -> "errors";
        };
    }
}
