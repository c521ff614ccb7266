package dev.runboard.model;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/**
 * A row of an attempt's step tree.
 *
 * @param keyword such as Given, When or Then
 * @param failure absent on a parent that failed only because a child did
 * @param reason why it was not reached, skipped or cancelled
 * @param criticalAfter the step before this one on the slowest chain of values that ends here
 * @param helper the innermost {@link HelperCall} that declared it
 * @param ran on a loop, its iterations; on an iteration, its steps
 */
public record Step(
        long id,
        long attempt,
        @Nullable Long parent,
        StepKind kind,
        @Nullable String keyword,
        String name,
        @Nullable SourcePointer source,
        StepStatus status,
        @Nullable Long startedAt,
        @Nullable Long endedAt,
        @Nullable JsonNode result,
        @Nullable Failure failure,
        @Nullable String reason,
        @Nullable Long criticalAfter,
        @Nullable Long helper,
        @Nullable Ran ran)
        implements Entity {}
