package dev.runboard.plans.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plan's scenarios by its variants. */
public record PlanGrid(List<PlanColumn> columns, List<PlanRow> rows) {

    /**
     * A variant.
     *
     * @param variant absent for the column of the scenarios that have none, which comes first
     */
    public record PlanColumn(@Nullable String variant) {}

    /**
     * A scenario.
     *
     * @param cells one for each column, in their order
     */
    public record PlanRow(String scenario, List<PlanCell> cells) {}
}
