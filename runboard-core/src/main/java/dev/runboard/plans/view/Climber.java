package dev.runboard.plans.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A variant on a ladder.
 *
 * @param variant absent for the one climber of a ladder whose scenarios have none
 * @param verdict climbing, passed once it is at the top, or failed
 * @param at the rung that it is climbing or has failed
 * @param rungs one for each rung, from the lowest
 */
public record Climber(
        @Nullable String variant,
        RungVerdict verdict,
        @Nullable String at,
        List<ClimbedRung> rungs) {

    /**
     * A climber on one rung.
     *
     * @param cells its scenarios. One without variants is shared by all climbers
     * @param problem why the rung cannot be finished for now
     */
    public record ClimbedRung(
            String name,
            RungVerdict verdict,
            PlanCounts counts,
            List<PlanCell> cells,
            @Nullable String problem) {}
}
