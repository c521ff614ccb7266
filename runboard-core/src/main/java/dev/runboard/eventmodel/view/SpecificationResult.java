package dev.runboard.eventmodel.view;

import dev.runboard.model.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * How a specification went in one run. An identity that several tests share has a result for each.
 *
 * @param test the id of its test; absent, as the outcome is, if the run does not have it. A fault has no test
 * @param run the run that this result is from, if that is not the chosen one
 */
public record SpecificationResult(
        String identity,
        boolean pending,
        @Nullable Long test,
        @Nullable String name,
        @Nullable Outcome outcome,
        @Nullable String message,
        @Nullable String run) {}
