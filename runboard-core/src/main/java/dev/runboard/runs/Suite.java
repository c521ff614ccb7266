package dev.runboard.runs;

import dev.runboard.model.Checkout;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A repository and a name. A checkout with no remote stands for itself. */
public record Suite(@Nullable String repository, String name) {
    /** The order in which runs were executed, whenever they arrived: what "previous" and "latest" mean for results. */
    public static final Comparator<RunSummary> LATEST_FIRST = Comparator.comparingLong(RunSummary::ranAt)
            .thenComparingLong(RunSummary::arrivedAt)
            .thenComparing(RunSummary::id)
            .reversed();

    public static Suite of(RunSummary run) {
        return of(run.checkout(), run.suite());
    }

    public static Suite of(@Nullable Checkout checkout, String name) {
        if (checkout == null) {
            return new Suite(null, name);
        }
        return new Suite(checkout.repository() == null ? checkout.path() : checkout.repository(), name);
    }

    /** The same for the same suite. */
    public String key() {
        return repository == null ? name : repository + ":" + name;
    }

    /**
     * The latest run of the whole suite that came to its end. An application's catalog and its build's tests can share
     * a name, and neither stands for the other.
     */
    public static Optional<RunSummary> lastFull(List<RunSummary> newestFirst, boolean catalogued) {
        return fullRuns(newestFirst, catalogued).findFirst();
    }

    public static Stream<RunSummary> fullRuns(List<RunSummary> runs, boolean catalogued) {
        return runs.stream().filter(run -> run.catalogued() == catalogued && isFull(run));
    }

    /** Whether two runs of a suite are of one branch and environment, so that one follows on from the other. */
    public static boolean areInLine(RunSummary one, RunSummary other) {
        return Objects.equals(one.branch(), other.branch()) && areAlike(one, other);
    }

    /** Whether they are of one environment, and both or neither of the catalog. */
    public static boolean areAlike(RunSummary one, RunSummary other) {
        return one.catalogued() == other.catalogued() && Objects.equals(one.environment(), other.environment());
    }

    /** Whether it had all of its suite's tests, and came to its end. */
    public static boolean isFull(RunSummary run) {
        return !run.partial() && (run.status() == RunStatus.PASSED || run.status() == RunStatus.FAILED);
    }
}
