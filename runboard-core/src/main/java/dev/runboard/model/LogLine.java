package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/** A line that a test logged, inside a step or outside any. */
public record LogLine(long id, long attempt, @Nullable Long step, long at, String text) implements Entity {}
