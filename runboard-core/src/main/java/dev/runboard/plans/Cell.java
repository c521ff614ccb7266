package dev.runboard.plans;

import dev.runboard.plans.view.CellState;
import dev.runboard.plans.view.PlanCell;
import dev.runboard.plans.view.PlanCounts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cell with its runs counted.
 *
 * @param blocked whether its problem keeps it from being launched
 */
record Cell(CellKey key, PlanCounts counts, @Nullable String problem, boolean blocked) {

    static Cell of(Plan plan, Layout.Stage stage, Layout.Member member, @Nullable String variant) {
        CellKey key = new CellKey(stage.rung(), member.id(), variant);
        PlanCounts counts = Tallies.of(stage.target(), plan.ledger.runsOf(key).values());
        String obstacle = member.problem();
        if (obstacle == null && counts.remaining() > 0) {
            obstacle = plan.ledger.hasGivenUp(key)
                    ? Ledger.MOST_MISSES + " runs of \"" + member.id() + "\" in a row ended with no result, so no more"
                            + " are launched. Open one to see why; Top up tries again."
                    : plan.refused.get(key);
        }
        return new Cell(key, counts, obstacle == null ? plan.delayed.get(key) : obstacle, obstacle != null);
    }

    static PlanCell empty(String scenario, @Nullable String variant) {
        return new PlanCell(scenario, variant, CellState.EMPTY, Tallies.of(0, List.of()), null);
    }

    boolean isDue() {
        return !blocked && counts.remaining() > 0;
    }

    boolean hasItsTarget() {
        return counts.done() >= counts.target();
    }

    /** The same cell where a climb has ended, so that nothing remains to be launched. */
    Cell abandoned() {
        return new Cell(key, Tallies.withNoneRemaining(counts), problem, blocked);
    }

    PlanCell view() {
        return new PlanCell(key.scenario(), key.variant(), state(), counts, problem);
    }

    private CellState state() {
        if (counts.done() == 0) {
            return CellState.UNTRIED;
        }
        if (counts.flaky() > 0) {
            return CellState.FLAKY;
        }
        return counts.failed() > 0 ? CellState.FAILING : CellState.PASSING;
    }
}
