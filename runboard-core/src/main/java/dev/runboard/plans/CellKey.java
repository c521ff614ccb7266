package dev.runboard.plans;

import dev.runboard.model.PlanRef;
import org.jspecify.annotations.Nullable;

/**
 * Names a cell.
 *
 * @param rung absent in a grid
 * @param variant absent for a scenario that has none
 */
record CellKey(
        @Nullable String rung, String scenario, @Nullable String variant) {

    static CellKey of(PlanRef ref) {
        return new CellKey(ref.rung(), ref.scenario(), ref.variant());
    }
}
