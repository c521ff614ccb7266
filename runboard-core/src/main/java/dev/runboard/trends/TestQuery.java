package dev.runboard.trends;

import org.jspecify.annotations.Nullable;

/**
 * Which test's history is wanted.
 *
 * @param variant absent for the test that has none or, if all have one, for all
 * @param occurrence counts from 0 the tests of one run that share a name
 * @param run with {@code node}, a test of a run, which tells the suite and the occurrence
 */
public record TestQuery(
        String identity,
        @Nullable String variant,
        int occurrence,
        @Nullable String run,
        @Nullable Long node,
        int offset,
        int limit) {}
