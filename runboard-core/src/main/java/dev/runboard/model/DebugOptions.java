package dev.runboard.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a debug run pauses.
 *
 * @param pauseOnFailure absent, it does
 * @param pauseAtStart absent, it does if there are no breakpoints
 */
public record DebugOptions(
        List<Breakpoint> breakpoints,
        @Nullable Boolean pauseOnFailure,
        @Nullable Boolean pauseAtStart) {
    public static final int MOST_BREAKPOINTS = 200;

    public DebugOptions {
        breakpoints =
                Required.list("breakpoints", breakpoints).stream().distinct().toList();
        if (breakpoints.size() > MOST_BREAKPOINTS) {
            throw new IllegalArgumentException(
                    "\"breakpoints\" would hold " + breakpoints.size() + ", and a run takes " + MOST_BREAKPOINTS);
        }
        pauseOnFailure = pauseOnFailure == null || pauseOnFailure;
        pauseAtStart = pauseAtStart == null ? breakpoints.isEmpty() : pauseAtStart;
    }

    /** The options once the command is obeyed. Most commands leave them as they are. */
    public DebugOptions after(DebugCommand command) {
        List<Breakpoint> points = new ArrayList<>(breakpoints);
        Boolean onFailure = pauseOnFailure;
        switch (command.action()) {
            case SET_BREAKPOINT -> points.add(requireNonNull(command.breakpoint()));
            case CLEAR_BREAKPOINT -> points.remove(command.breakpoint());
            case PAUSE_ON_FAILURE -> onFailure = command.on();
            case CONTINUE, STEP, STEP_OVER, PAUSE, EXTEND -> {}
        }
        return new DebugOptions(points, onFailure, pauseAtStart);
    }
}
