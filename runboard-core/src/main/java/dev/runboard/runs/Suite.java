package dev.runboard.runs;

import dev.runboard.model.Checkout;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A repository and a name. A checkout with no remote stands for itself. */
public record Suite(@Nullable String repository, String name) {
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

    /** Whether it had all of its suite's tests, and came to its end. */
    public static boolean isFull(RunSummary run) {
        return !run.partial() && (run.status() == RunStatus.PASSED || run.status() == RunStatus.FAILED);
    }
}
