package dev.runboard.host;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a notification tells of. */
public enum NotificationKind {
    /** A run has ended, with whatever result. */
    @JsonProperty("runEnded")
    RUN_ENDED,
    /** The report of a run was not made, or the sink did not take it. */
    @JsonProperty("publishFailed")
    PUBLISH_FAILED
}
