package dev.runboard.plans.view;

import org.jspecify.annotations.Nullable;

/**
 * The runs of a cell, or of several.
 *
 * @param target how many results are wanted
 * @param done the results: {@code passed}, {@code passedOnRetry} and {@code failed} together
 * @param remaining how many are still to be launched; none on a rung that has failed, or above it
 * @param noResult runs that were cancelled, orphaned or skipped
 * @param passRate the share of {@code done} that passed, on a retry too, from 0 to 1; absent with no result
 * @param flaky how many cells have mixed results or a pass on retry
 */
public record PlanCounts(
        int target,
        int done,
        int inFlight,
        int remaining,
        int passed,
        int passedOnRetry,
        int failed,
        int noResult,
        @Nullable Double passRate,
        int flaky) {}
