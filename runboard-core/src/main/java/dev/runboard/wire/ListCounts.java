package dev.runboard.wire;

/** The lengths of the history and of its worklists. */
public record ListCounts(int runs, int failures, int unreviewed, int unpublished) {}
