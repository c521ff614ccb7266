package dev.runboard.wire;

import dev.runboard.model.Counts;
import dev.runboard.model.RunStatus;
import org.jspecify.annotations.Nullable;

/**
 * A full run of a suite.
 *
 * @param passRate from 0 to 1, as in {@link ResultTally}
 * @param millis without a debugger's pauses
 */
public record TrendPoint(
        RunMention run,
        RunStatus status,
        Counts counts,
        @Nullable Double passRate,
        long millis) {}
