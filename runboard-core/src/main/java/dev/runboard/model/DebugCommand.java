package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * An order to a debug run.
 *
 * @param pause the number of the pause that it ends or extends, so that a repeated or late command does nothing
 * @param on whether to pause on failure
 */
public record DebugCommand(
        DebugAction action,
        @Nullable Long pause,
        @Nullable Breakpoint breakpoint,
        @Nullable Boolean on) {
    public DebugCommand {
        Required.field("action", action);
        switch (action) {
            case CONTINUE, STEP, STEP_OVER, EXTEND -> Required.field("pause", pause);
            case SET_BREAKPOINT, CLEAR_BREAKPOINT -> Required.field("breakpoint", breakpoint);
            case PAUSE_ON_FAILURE -> Required.field("on", on);
            case PAUSE -> {}
        }
    }
}
