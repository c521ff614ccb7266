package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/** What a test logged or printed, inside a step or outside any. Printed text may be several lines. */
public record LogLine(
        long id,
        long attempt,
        @Nullable Long step,
        long at,
        String text,
        @Nullable OutputKind stream) implements Entity {}
