package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * A call of one of the user's methods or functions that declared steps. It stands among the steps of its parent.
 *
 * @param parent the step that its steps are under
 * @param caller the helper that called it, where that is under the same parent
 * @param source the line in the helper at which it first declared something
 * @param calledAt the line that called it
 * @param ran its own steps and those of the helpers that it called
 */
public record HelperCall(
        long id,
        long attempt,
        @Nullable Long parent,
        @Nullable Long caller,
        String name,
        @Nullable SourcePointer source,
        @Nullable SourcePointer calledAt,
        StepStatus status,
        @Nullable Long startedAt,
        @Nullable Long endedAt,
        Ran ran)
        implements Entity {}
