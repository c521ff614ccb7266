package dev.runboard.scenario;

import org.jspecify.annotations.Nullable;

/** Stands for the value that a step will give in this attempt. */
public interface Handle<T extends @Nullable Object> {
    /**
     * Gives the value, and records that the calling step depends on it. Inside a parallel block it waits for an earlier
     * sibling; if that one does not pass, the calling step ends as not reached.
     *
     * @throws IllegalStateException while steps are being declared, from another attempt, or before the step's turn
     */
    T get();
}
