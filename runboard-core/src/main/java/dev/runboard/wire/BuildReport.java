package dev.runboard.wire;

import dev.runboard.model.Checkout;
import dev.runboard.model.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The latest build of a suite in one checkout. Its reporter sends it again every few seconds, as a sign of life.
 *
 * @param reporter {@code watch} or {@code resident}
 * @param builtAt when the last good build ended
 * @param omittedErrors how many more there are than {@code errors} holds
 * @param output the end of the build's output, where no error explains a failure
 */
public record BuildReport(
        String suite,
        @Nullable Checkout checkout,
        BuildState state,
        String reporter,
        long startedAt,
        @Nullable Long endedAt,
        @Nullable Long builtAt,
        List<BuildError> errors,
        @Nullable Integer omittedErrors,
        @Nullable String output) {
    public BuildReport {
        Required.field("suite", suite);
        Required.field("state", state);
        Required.field("reporter", reporter);
        errors = Required.list("errors", errors);
    }
}
