package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * One go at a test.
 *
 * @param number counts from 1
 * @param reason why it was skipped or cancelled
 * @param failedStep the first step that failed with a failure of its own
 * @param criticalEnd the last step of the critical path; {@link Step#criticalAfter()} leads back from it
 * @param pausedStep where a debug run is held. The attempt's times, and those within it, leave out its pauses
 */
public record Attempt(
        long id,
        int number,
        AttemptStatus status,
        long startedAt,
        @Nullable Long endedAt,
        @Nullable Failure failure,
        @Nullable String reason,
        @Nullable Long failedStep,
        @Nullable Long criticalEnd,
        @Nullable Long pausedStep)
        implements Entity {}
