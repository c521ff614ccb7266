package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * The state of a run that was started with debug.
 *
 * @param pausing whether a pause was asked for, and waits for the next step
 * @param pausedMillis the length of the pauses that are over
 * @param attemptPausedMillis the latest attempt's share of that, by which its clock is behind
 */
public record Debugging(
        DebugOptions options, @Nullable Pause pause, boolean pausing, long pausedMillis, long attemptPausedMillis) {}
