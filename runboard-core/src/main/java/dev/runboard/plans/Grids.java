package dev.runboard.plans;

import dev.runboard.plans.view.PlanCell;
import dev.runboard.plans.view.PlanGrid;
import dev.runboard.plans.view.PlanGrid.PlanColumn;
import dev.runboard.plans.view.PlanGrid.PlanRow;
import dev.runboard.plans.view.PlanOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Derives a plan's grid from its ledger. */
final class Grids {

    private Grids() {}

    static Progress of(Plan plan, Layout layout) {
        Layout.Stage stage = layout.stages().get(0);
        Map<@Nullable String, List<Cell>> columns = new LinkedHashMap<>();
        if (stage.members().stream().anyMatch(member -> member.has(null))) {
            columns.put(null, new ArrayList<>());
        }
        layout.variants().forEach(variant -> columns.put(variant, new ArrayList<>()));

        List<Cell> byScenario = new ArrayList<>();
        List<PlanRow> rows = new ArrayList<>();
        for (Layout.Member member : stage.members()) {
            List<PlanCell> shown = new ArrayList<>();
            columns.forEach((variant, column) -> {
                if (member.has(variant)) {
                    Cell cell = Cell.of(plan, stage, member, variant);
                    byScenario.add(cell);
                    column.add(cell);
                    shown.add(cell.view());
                } else {
                    shown.add(Cell.empty(member.id(), variant));
                }
            });
            rows.add(new PlanRow(member.id(), shown));
        }

        List<PlanColumn> heads = columns.keySet().stream().map(PlanColumn::new).toList();
        List<Cell> cells = plan.definition().order() == PlanOrder.BY_VARIANT
                ? columns.values().stream().flatMap(List::stream).toList()
                : byScenario;
        return new Progress(
                cells,
                cells.stream().filter(Cell::isDue).toList(),
                stage.problem() == null && !cells.isEmpty() && cells.stream().allMatch(Cell::hasItsTarget),
                new PlanGrid(heads, rows),
                null);
    }
}
