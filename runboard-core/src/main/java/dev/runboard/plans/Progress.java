package dev.runboard.plans;

import dev.runboard.plans.view.Climber;
import dev.runboard.plans.view.PlanGrid;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How far a plan has come.
 *
 * @param cells each once, in the plan's order
 * @param due those that may be launched now, in that order
 * @param complete whether nothing is missing
 */
record Progress(
        List<Cell> cells,
        List<Cell> due,
        boolean complete,
        @Nullable PlanGrid grid,
        @Nullable List<Climber> climbers) {

    static Progress of(Plan plan, Layout layout) {
        return plan.definition().rungs() == null ? Grids.of(plan, layout) : Climbs.of(plan, layout);
    }

    Map<CellKey, Integer> targets() {
        return cells.stream()
                .collect(Collectors.toMap(Cell::key, cell -> cell.counts().target()));
    }
}
