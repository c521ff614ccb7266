package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a debug run can be told. Stopping it is an ordinary cancel. */
public enum DebugAction {
    @JsonProperty("continue")
    CONTINUE,
    /** Goes on to the next step that would begin, also one inside this one. */
    @JsonProperty("step")
    STEP,
    /** Goes on to the next step that is not inside this one. */
    @JsonProperty("stepOver")
    STEP_OVER,
    /** Pauses before the next step. The one that is running goes on to its end. */
    @JsonProperty("pause")
    PAUSE,
    /** Starts the time that a pause may last over again. */
    @JsonProperty("extend")
    EXTEND,
    @JsonProperty("setBreakpoint")
    SET_BREAKPOINT,
    @JsonProperty("clearBreakpoint")
    CLEAR_BREAKPOINT,
    @JsonProperty("pauseOnFailure")
    PAUSE_ON_FAILURE
}
