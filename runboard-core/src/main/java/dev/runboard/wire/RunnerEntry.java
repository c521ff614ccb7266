package dev.runboard.wire;

import dev.runboard.model.Checkout;
import org.jspecify.annotations.Nullable;

/**
 * A resident runner, as lists show it.
 *
 * @param suiteKey the {@link SuiteRow#key()} of its suite
 * @param warm whether it offers warm runs
 * @param tests how many it has registered
 * @param partial true if its tests are only a part of the suite
 * @param lastSeenAt present only while it is not connected
 * @param running the run that it is executing
 * @param whyNot why it cannot be launched, and what to do; absent if it can
 */
public record RunnerEntry(
        String id,
        String suite,
        String suiteKey,
        @Nullable Checkout checkout,
        @Nullable String environment,
        EnvironmentMatch match,
        RunnerState state,
        boolean warm,
        int tests,
        @Nullable Boolean partial,
        long startedAt,
        @Nullable Long lastSeenAt,
        @Nullable Long builtAt,
        @Nullable String running,
        @Nullable String whyNot) {}
