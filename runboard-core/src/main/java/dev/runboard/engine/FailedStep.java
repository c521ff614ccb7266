package dev.runboard.engine;

import dev.runboard.model.Failure;
import org.jspecify.annotations.Nullable;

/**
 * A step with a failure of its own.
 *
 * @param title absent if it was the scenario as a whole
 * @param thrown what the step's code threw; for a failed check or a timeout, one whose stack shows where the step was
 */
public record FailedStep(
        @Nullable String title, Failure failure, @Nullable Throwable thrown) {}
