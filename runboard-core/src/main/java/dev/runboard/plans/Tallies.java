package dev.runboard.plans;

import dev.runboard.plans.view.PlanCounts;
import java.util.Collection;
import java.util.Collections;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Counts the results of a cell, and adds cells up. */
final class Tallies {

    private Tallies() {}

    static PlanCounts of(int target, Collection<Result> results) {
        int passed = Collections.frequency(results, Result.PASSED);
        int onRetry = Collections.frequency(results, Result.PASSED_ON_RETRY);
        int failed = Collections.frequency(results, Result.FAILED);
        int none = Collections.frequency(results, Result.NONE);
        int done = passed + onRetry + failed;
        int inFlight = results.size() - done - none;
        return new PlanCounts(
                target,
                done,
                inFlight,
                Math.max(0, target - done - inFlight),
                passed,
                onRetry,
                failed,
                none,
                rate(done, failed),
                onRetry > 0 || (passed > 0 && failed > 0) ? 1 : 0);
    }

    static PlanCounts sum(Collection<Cell> cells) {
        return sum(cells, add(cells, PlanCounts::target), add(cells, PlanCounts::inFlight));
    }

    /** A whole plan may have runs in flight that belong to no cell, and no longer wants those of a climb that ended. */
    static PlanCounts ofPlan(Collection<Cell> cells, int inFlight) {
        int wanted = add(cells, cell -> Math.min(cell.target(), cell.done() + cell.inFlight() + cell.remaining()));
        return sum(cells, wanted, inFlight);
    }

    private static PlanCounts sum(Collection<Cell> cells, int target, int inFlight) {
        int done = add(cells, PlanCounts::done);
        int failed = add(cells, PlanCounts::failed);
        return new PlanCounts(
                target,
                done,
                inFlight,
                add(cells, PlanCounts::remaining),
                add(cells, PlanCounts::passed),
                add(cells, PlanCounts::passedOnRetry),
                failed,
                add(cells, PlanCounts::noResult),
                rate(done, failed),
                add(cells, PlanCounts::flaky));
    }

    static PlanCounts withNoneRemaining(PlanCounts counts) {
        return new PlanCounts(
                counts.target(),
                counts.done(),
                counts.inFlight(),
                0,
                counts.passed(),
                counts.passedOnRetry(),
                counts.failed(),
                counts.noResult(),
                counts.passRate(),
                counts.flaky());
    }

    private static int add(Collection<Cell> cells, ToIntFunction<PlanCounts> count) {
        return cells.stream().map(Cell::counts).mapToInt(count).sum();
    }

    private static @Nullable Double rate(int done, int failed) {
        return done == 0 ? null : (double) (done - failed) / done;
    }
}
