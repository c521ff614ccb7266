package dev.runboard.wire;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/**
 * A worker JVM that did not finish its share of a command.
 *
 * @param hung whether the runner ended it because it gave no sign of life
 * @param errorTail the end of its standard error
 */
public record WorkerLoss(
        @Nullable String module, long pid, @Nullable Integer exitCode, boolean hung, String errorTail) {
    public WorkerLoss {
        errorTail = requireNonNullElse(errorTail, "");
    }
}
