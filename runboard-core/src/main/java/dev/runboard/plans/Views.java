package dev.runboard.plans;

import dev.runboard.history.Worklist;
import dev.runboard.model.RunSummary;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanEntry;
import dev.runboard.plans.view.PlanState;
import java.util.List;
import java.util.stream.Stream;

/** Says where a plan stands. It changes nothing but the plan's memory of its layout. */
record Views(Layouts layouts, Flights flights) {
    private static final int MOST_PROBLEMS = 20;

    private Layout layout(Plan plan) {
        Layout layout = plan.layout;
        if (layout == null) {
            layout = layouts.of(plan.definition(), plan.ledger.keys());
            plan.layout = layout;
        }
        return layout;
    }

    Progress progress(Plan plan) {
        return Progress.of(plan, layout(plan));
    }

    PlanDetail detail(Plan plan) {
        Progress progress = progress(plan);
        int unreviewed = runs(plan, progress, RunChoice.UNREVIEWED).size();
        List<String> problems = Stream.concat(
                        layout(plan).faults().stream().map(Layout.Fault::message),
                        progress.cells().stream().flatMap(cell -> Stream.ofNullable(cell.problem())))
                .distinct()
                .limit(MOST_PROBLEMS)
                .toList();
        PlanEntry entry = new PlanEntry(
                plan.id,
                plan.name(),
                plan.definition().rungs() != null,
                plan.revision(),
                plan.definition(),
                plan.saved.by(),
                plan.saved.at(),
                plan.ledger.round.version(),
                plan.ledger.round.since(),
                state(plan, progress, unreviewed),
                plan.pausedBecause,
                Tallies.ofPlan(progress.cells(), plan.inFlight().size()),
                unreviewed,
                problems);
        return new PlanDetail(entry, progress.grid(), progress.climbers());
    }

    private static PlanState state(Plan plan, Progress progress, int unreviewed) {
        if (plan.pausedBecause != null) {
            return PlanState.PAUSED;
        }
        if (!plan.inFlight().isEmpty()) {
            return PlanState.RUNNING;
        }
        if (progress.due().isEmpty()) {
            return progress.complete() ? PlanState.COMPLETE : PlanState.BLOCKED;
        }
        if (!plan.isGoing()) {
            return PlanState.IDLE;
        }
        return plan.waitsForReviews() && unreviewed >= plan.bound() ? PlanState.AWAITING_REVIEW : PlanState.RUNNING;
    }

    /** The runs that are still stored: cell by cell in the plan's order, and in a cell the oldest first. */
    List<RunSummary> runs(Plan plan, Progress progress, RunChoice choice) {
        return progress.cells().stream()
                .map(Cell::key)
                .filter(choice::covers)
                .flatMap(key -> plan.ledger.runsOf(key).entrySet().stream())
                .filter(run -> !choice.unreviewedOnly() || run.getValue() == Result.FAILED)
                .flatMap(run -> flights.find(run.getKey()).stream())
                .filter(run -> !choice.unreviewedOnly() || Worklist.UNREVIEWED.has(run))
                .toList();
    }
}
