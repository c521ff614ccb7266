package dev.runboard.history;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.util.Comparator;
import java.util.List;

/** Live runs lead, and runs that tie are newest first, so an order is total and no run is on two pages. */
record Order(Sort sort, boolean descending) {
    enum Sort {
        TIME,
        DURATION,
        SUITE,
        STATUS,
        FAILURES;

        /** Names read from A, and of all else the most comes first. */
        boolean descendsUnlessTold() {
            return this != SUITE;
        }
    }

    private static final List<RunStatus> LEAST_URGENT_FIRST = List.of(
            RunStatus.PASSED,
            RunStatus.CANCELLED,
            RunStatus.INCONCLUSIVE,
            RunStatus.ORPHANED,
            RunStatus.FAILED,
            RunStatus.QUEUED,
            RunStatus.PAUSED,
            RunStatus.RUNNING);

    private static final Comparator<RunSummary> OLDEST_FIRST =
            Comparator.comparingLong(RunSummary::arrivedAt).thenComparing(RunSummary::id);

    Comparator<RunSummary> comparator() {
        Comparator<RunSummary> ascending = switch (sort) {
            case TIME -> OLDEST_FIRST;
            case DURATION -> Comparator.comparingLong(Order::duration);
            case SUITE ->
                Comparator.comparing(RunSummary::suite, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(RunSummary::suite);
            case STATUS -> Comparator.comparingInt(run -> LEAST_URGENT_FIRST.indexOf(run.status()));
            case FAILURES -> Comparator.comparingInt(run -> run.counts().failed() + run.faults());
        };
        return Comparator.comparing((RunSummary run) -> !run.live())
                .thenComparing(run -> sort == Sort.DURATION && duration(run) < 0)
                .thenComparing(descending ? ascending.reversed() : ascending)
                .thenComparing(OLDEST_FIRST.reversed());
    }

    /** Negative for a run that never started, or has not ended. */
    private static long duration(RunSummary run) {
        return requireNonNullElse(run.millis(), -1L);
    }
}
