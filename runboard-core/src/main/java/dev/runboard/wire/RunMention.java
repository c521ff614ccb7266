package dev.runboard.wire;

import org.jspecify.annotations.Nullable;

/**
 * A run, as a history names it.
 *
 * @param at when it started
 * @param commit its release's, or else its checkout's
 * @param uncommitted whether it is known to have had changes on top of that commit
 */
public record RunMention(
        String id,
        long at,
        @Nullable String branch,
        @Nullable String commit,
        boolean uncommitted,
        @Nullable String environment) {}
