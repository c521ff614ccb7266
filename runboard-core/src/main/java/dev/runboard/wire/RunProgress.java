package dev.runboard.wire;

import dev.runboard.model.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * How far a live run is.
 *
 * @param planned its own total, or that of the suite's last full run while its tests are still being declared
 * @param provisional nothing tells how many more tests may be declared, so {@code planned} says little
 * @param expectedMillis how long it should take in all, if there is anything to go by
 * @param tone {@code failed} after a failure, else {@code passedOnRetry} after a retry, else {@code passed}
 */
public record RunProgress(
        int done,
        int planned,
        boolean provisional,
        @Nullable Long expectedMillis,
        Outcome tone) {}
