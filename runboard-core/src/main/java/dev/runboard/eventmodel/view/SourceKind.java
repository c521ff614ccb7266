package dev.runboard.eventmodel.view;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where a source's word comes from. */
public enum SourceKind {
    /** The application that the board is inside. */
    @JsonProperty("application")
    APPLICATION,
    /** A suite's bindings, and what its tests were seen to do. */
    @JsonProperty("specifications")
    SPECIFICATIONS,
    @JsonProperty("pushed")
    PUSHED
}
