package dev.runboard.wire;

import org.jspecify.annotations.Nullable;

/**
 * What some results of a test add up to.
 *
 * @param runs in how many runs it ran; one run may give several results, with other values
 * @param passRate from 0 to 1: the passes at the first attempt among the results that were not skipped
 * @param medianMillis of its passes
 */
public record ResultTally(
        int runs,
        int passed,
        int passedOnRetry,
        int failed,
        int skipped,
        @Nullable Double passRate,
        @Nullable Integer medianMillis) {}
