package dev.runboard.plans.view;

import org.jspecify.annotations.Nullable;

/**
 * One scenario with one variant.
 *
 * @param scenario its catalog id
 * @param variant absent for a scenario that has none
 * @param problem why no more of its runs are launched for now
 */
public record PlanCell(
        String scenario,
        @Nullable String variant,
        CellState state,
        PlanCounts counts,
        @Nullable String problem) {}
