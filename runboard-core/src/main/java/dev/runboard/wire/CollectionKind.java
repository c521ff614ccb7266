package dev.runboard.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where a collection comes from: a declaration, or a feature or a tag that scenarios have. */
public enum CollectionKind {
    @JsonProperty("named")
    NAMED,
    @JsonProperty("feature")
    FEATURE,
    @JsonProperty("tag")
    TAG
}
