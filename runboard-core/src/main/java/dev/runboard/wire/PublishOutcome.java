package dev.runboard.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a request to publish did for one run. */
public enum PublishOutcome {
    /** It is pending from now on. */
    @JsonProperty("accepted")
    ACCEPTED,
    /** An earlier request is being carried out. */
    @JsonProperty("pending")
    PENDING,
    /** An earlier request has been carried out. */
    @JsonProperty("published")
    PUBLISHED,
    @JsonProperty("refused")
    REFUSED
}
