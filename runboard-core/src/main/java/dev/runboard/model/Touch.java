package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/** The type of a command or an event that a step, or the test itself, caused. Each is listed once for a step. */
public record Touch(
        long id,
        long attempt,
        @Nullable Long step,
        TouchKind kind,
        String name,
        @Nullable String fullName) implements Entity {}
