package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where a run stands. */
public enum RunStatus {
    @JsonProperty("queued")
    QUEUED,
    @JsonProperty("running")
    RUNNING,
    /** A debug run is held at a step. It is live, and keeps its slot in the queue. */
    @JsonProperty("paused")
    PAUSED,
    /** It finished, a test ran, and nothing failed, was lost or was left unfinished. */
    @JsonProperty("passed")
    PASSED,
    @JsonProperty("failed")
    FAILED,
    @JsonProperty("cancelled")
    CANCELLED,
    /** Its publisher went away without finishing it. */
    @JsonProperty("orphaned")
    ORPHANED,
    /** It ended with no failure, but no test ran, or tests or events were lost. */
    @JsonProperty("inconclusive")
    INCONCLUSIVE
}
