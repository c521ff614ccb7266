package dev.runboard.scenario.defined;

import org.jspecify.annotations.Nullable;

/**
 * Says that a scenario specifies a slice of an Event Model.
 *
 * @param model absent for the application's own
 */
public record SliceBinding(@Nullable String model, String slice) {}
