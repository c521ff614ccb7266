package dev.runboard.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a notification tells of. */
public enum NotificationKind {
    @JsonProperty("runEnded")
    RUN_ENDED,
    @JsonProperty("publishFailed")
    PUBLISH_FAILED
}
