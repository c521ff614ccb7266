package dev.runboard.scenario;

import org.jspecify.annotations.Nullable;

/** The code of a step that gives a value. Whatever it throws fails the step. */
@FunctionalInterface
public interface Producer<T extends @Nullable Object> {
    T run(StepContext step) throws Exception;
}
