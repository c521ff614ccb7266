package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * The plan or ladder that launched a run, and the cell that the run is for.
 *
 * @param name the plan's name at that time
 * @param round goes up whenever the plan's counts start again
 * @param rung its name, on a ladder
 */
public record PlanRef(
        String id,
        String name,
        int round,
        @Nullable String rung,
        String scenario,
        @Nullable String variant) {

    public PlanRef {
        Required.field("id", id);
        Required.field("name", name);
        Required.field("scenario", scenario);
    }
}
