package dev.runboard.board;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Counts;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Suite;
import dev.runboard.wire.RunProgress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How far a live run is, going by its suite's earlier runs, or else by its own pace. */
final class Estimate {
    private Estimate() {}

    static RunProgress of(RunSummary run, List<RunSummary> suite, long now) {
        Counts counts = run.counts();
        int done = counts.passed() + counts.passedOnRetry() + counts.failed() + counts.skipped();
        List<RunSummary> earlier = run.partial() ? List.of() : comparable(suite, run.catalogued());
        // Forks declare their tests a class at a time; a catalog declares all of its own at once.
        int planned = earlier.isEmpty() || run.catalogued()
                ? counts.total()
                : Math.max(counts.total(), earlier.get(0).counts().total());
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
        boolean provisional = !run.catalogued() && done > 0 && (planned - done) * 10L < planned;
        return new RunProgress(done, planned, provisional, provisional ? null : byPace(run, done, now), tone);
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
    private static @Nullable Long byPace(RunSummary run, int done, long now) {
        Long start = run.startedAt();
        int total = run.counts().total();
        if (start == null || done == 0 || done == total || now <= start) {
            return null;
        }
        return (now - start + 999) / 1000 * 1000 * total / done;
    }
}
