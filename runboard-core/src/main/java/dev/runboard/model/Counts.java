package dev.runboard.model;

/** Tests by outcome. The last six add up to {@code total}. */
public record Counts(int total, int passed, int passedOnRetry, int failed, int skipped, int running, int noResult) {}
