package dev.runboard.eventmodel.view;

/**
 * How many slices are in each state. Those from {@code passed} to {@code unspecified} add up to the total.
 *
 * @param hotspots how many slices have one
 */
public record SliceCounts(
        int total, int passed, int passedOnRetry, int failed, int running, int notRun, int unspecified, int hotspots) {}
