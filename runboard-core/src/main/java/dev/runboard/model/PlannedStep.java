package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * A step that a scenario declares, before anything has run.
 *
 * @param depth 0 at the top of the scenario
 */
public record PlannedStep(
        int depth,
        StepKind kind,
        @Nullable String keyword,
        String name,
        @Nullable SourcePointer source) {}
