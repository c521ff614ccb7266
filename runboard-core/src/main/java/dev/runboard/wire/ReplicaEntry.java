package dev.runboard.wire;

import org.jspecify.annotations.Nullable;

/**
 * A process that serves the board.
 *
 * @param since when it joined, in epoch milliseconds
 * @param answering whether it is the one that gave this answer
 */
public record ReplicaEntry(
        String name,
        @Nullable String version,
        @Nullable String commit,
        boolean coordinator,
        long since,
        boolean answering) {}
