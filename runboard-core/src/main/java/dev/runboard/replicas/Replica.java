package dev.runboard.replicas;

import dev.runboard.model.Release;
import org.jspecify.annotations.Nullable;

/**
 * One life of a process that serves the board.
 *
 * @param id new for each life
 * @param name {@code runboard.replica}, or the host's name
 * @param since when it joined, in epoch milliseconds
 */
public record Replica(String id, String name, @Nullable Release release, long since) {

    /** Whether it is at this version or commit. Null expects nothing. */
    public boolean isAt(@Nullable String expected) {
        return expected == null || (release != null && release.is(expected));
    }
}
