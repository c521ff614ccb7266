package dev.runboard.eventmodel.view;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What one run says of a slice. */
public enum SliceState {
    /** Every specification that is not pending passed at its first attempt. */
    @JsonProperty("passed")
    PASSED,
    @JsonProperty("passedOnRetry")
    PASSED_ON_RETRY,
    @JsonProperty("failed")
    FAILED,
    /** A specification is under way, or waits its turn in a live run. */
    @JsonProperty("running")
    RUNNING,
    /** Drift: a specification has no result in this run. */
    @JsonProperty("notRun")
    NOT_RUN,
    /** Drift: it has no specification, or only pending ones. */
    @JsonProperty("unspecified")
    UNSPECIFIED
}
