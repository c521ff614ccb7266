package dev.runboard.wire;

import dev.runboard.model.Checkout;
import org.jspecify.annotations.Nullable;

/**
 * The build of a suite in one checkout, in short.
 *
 * @param id of the report at {@code api/builds/{id}}
 * @param suiteKey the key of its {@link SuiteRow}
 * @param builtAt when the last good build ended
 * @param errors how many the compiler found; a failed build may have none
 */
public record BuildEntry(
        String id,
        String suite,
        String suiteKey,
        @Nullable Checkout checkout,
        BuildState state,
        String reporter,
        @Nullable Long endedAt,
        @Nullable Long builtAt,
        int errors) {}
