package dev.runboard.junit.steps;

import org.jspecify.annotations.Nullable;

/** Names a failed step in a stack trace, where the test's own exception must stay as the step threw it. */
final class InStep extends Exception {
    private static final long serialVersionUID = 1L;

    InStep(String message, @Nullable Throwable cause) {
        super(message, cause, false, false);
    }
}
