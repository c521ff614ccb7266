package dev.runboard.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What several failures of a run have in common.
 *
 * @param message that of one of them
 * @param tests the ids of the first ten, tests or faults
 */
public record FailureCause(
        String id,
        int count,
        @Nullable String errorType,
        String message,
        @Nullable String thrownAt,
        List<Long> tests) {}
