package dev.runboard.engine;

import org.jspecify.annotations.Nullable;

/** Leaves a step's code after a failed check, which the step has already recorded. */
final class CheckFailed extends AssertionError {
    private static final long serialVersionUID = 1L;

    CheckFailed(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
