package dev.runboard.board;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Checkout;
import dev.runboard.model.Counts;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Suite;
import dev.runboard.wire.RunProgress;
import dev.runboard.wire.RunnerEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How far a live run is, going by its suite's earlier runs, or else by its own pace. */
final class Estimate {
    private Estimate() {}

    static RunProgress of(RunSummary run, List<RunSummary> suite, List<RunnerEntry> runners, long now) {
        Counts counts = run.counts();
        int done = counts.passed() + counts.passedOnRetry() + counts.failed() + counts.skipped();
        List<RunSummary> earlier = run.partial() ? List.of() : comparable(suite, run.catalogued());
        // Forks declare their tests a class at a time; a catalog declares all of its own at once.
        int registered = run.partial() || run.wasQueued() ? 0 : registered(run, runners);
        // A registration is newer than the last run, but counts a parameterized test once.
        int planned = Math.max(
                run.knownTests(),
                Math.max(
                        registered,
                        earlier.isEmpty() || run.catalogued()
                                ? 0
                                : earlier.get(0).counts().total()));
        Outcome tone = counts.failed() > 0 || run.faults() > 0
                ? Outcome.FAILED
                : run.retries() > 0 ? Outcome.PASSED_ON_RETRY : Outcome.PASSED;
        if (run.debug() != null) {
            // It takes as long as its reader does.
            return new RunProgress(done, planned, false, null, tone);
        }
        if (!earlier.isEmpty()) {
            return new RunProgress(done, planned, false, median(earlier), tone);
        }
        // Without this, a first run whose forks declare little ahead would seem about to end for all of its length.
        boolean provisional = !run.wasQueued() && registered == 0 && done > 0 && (planned - done) * 10L < planned;
        return new RunProgress(done, planned, provisional, provisional ? null : byPace(run, done, planned, now), tone);
    }

    /** How many tests a runner in the run's checkout has; 0 if there is none. */
    private static int registered(RunSummary run, List<RunnerEntry> runners) {
        return runners.stream()
                .filter(runner -> runner.lastSeenAt() == null && Checkout.samePlace(runner.checkout(), run.checkout()))
                .mapToInt(RunnerEntry::tests)
                .max()
                .orElse(0);
    }

    /** A failure may have stopped its build early, so the runs that passed are the better guide. */
    private static List<RunSummary> comparable(List<RunSummary> suite, boolean catalogued) {
        List<RunSummary> full = Suite.fullRuns(suite, catalogued)
                .filter(run -> run.debug() == null)
                .toList();
        List<RunSummary> passed =
                full.stream().filter(run -> run.status() == RunStatus.PASSED).toList();
        return passed.isEmpty() ? full : passed;
    }

    private static long median(List<RunSummary> runs) {
        long[] took = runs.stream()
                .mapToLong(run -> requireNonNullElse(run.endedAt(), run.openedAt())
                        - requireNonNullElse(run.startedAt(), run.openedAt()))
                .sorted()
                .toArray();
        return (took[(took.length - 1) / 2] + took[took.length / 2]) / 2;
    }

    /** Up to a whole second, so that a run that stands still does not change the board at every push. */
    private static @Nullable Long byPace(RunSummary run, int done, int total, long now) {
        Long start = run.startedAt();
        if (start == null || done == 0 || done == total || now <= start) {
            return null;
        }
        return (now - start + 999) / 1000 * 1000 * total / done;
    }
}
