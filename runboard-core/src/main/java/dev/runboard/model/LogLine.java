package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * What a test logged or printed, inside a step or outside any. The text may be several lines.
 *
 * @param level such as WARN, on a line that the application logged
 * @param logger the name of the application's logger
 */
public record LogLine(
        long id,
        long attempt,
        @Nullable Long step,
        long at,
        String text,
        @Nullable OutputKind stream,
        @Nullable String level,
        @Nullable String logger)
        implements Entity {}
