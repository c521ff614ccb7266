package dev.runboard.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test over time.
 *
 * @param name without its variant
 * @param total how many results it has; {@code results} is a page of them, newest first
 * @param tally of its latest 100 results
 * @param streak present if it failed in its latest run
 * @param variants the best first, each by its own latest 100 results; empty for a test that has none
 * @param indexing how many stored runs have not been read yet
 */
public record TestHistory(
        String suite,
        @Nullable String repository,
        String identity,
        @Nullable String variant,
        int occurrence,
        String name,
        int total,
        List<TestResult> results,
        ResultTally tally,
        @Nullable FailingStreak streak,
        List<VariantRank> variants,
        TrendChoices choices,
        int indexing) {}
