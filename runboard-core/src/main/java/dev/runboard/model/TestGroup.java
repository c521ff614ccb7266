package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * A node of the test tree, such as a feature, with the counts of all beneath it.
 *
 * @param order its place among sibling groups and tests, to compare with a test's id
 */
public record TestGroup(long id, @Nullable Long parent, long order, String name, Outcome outcome, Counts counts)
        implements Entity {}
