package dev.runboard.wire;

import org.jspecify.annotations.Nullable;

/**
 * Where a test that fails now began to, on one branch.
 *
 * @param failures in how many runs it has failed since
 * @param lastPass absent if no stored run of the branch passed it
 */
public record FailingStreak(
        int failures, TestResult firstFailure, @Nullable TestResult lastPass) {}
