package dev.runboard.plans.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A plan or a ladder, as a list shows it.
 *
 * @param definition with its defaults and its revision: change it and send it back to edit the plan
 * @param version what the counts are for; absent if the application knows no version or commit
 * @param since when the counts began
 * @param pausedBecause a sentence that says who or what paused it
 * @param counts of all cells; {@code inFlight} includes runs from before the counts began
 * @param unreviewed how many of its failed runs await a review
 * @param problems each distinct problem of the plan and its cells
 */
public record PlanEntry(
        String id,
        String name,
        boolean ladder,
        int revision,
        PlanDefinition definition,
        @Nullable String savedBy,
        long savedAt,
        @Nullable String version,
        long since,
        PlanState state,
        @Nullable String pausedBecause,
        PlanCounts counts,
        int unreviewed,
        List<String> problems) {}
