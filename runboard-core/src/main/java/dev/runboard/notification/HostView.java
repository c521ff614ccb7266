package dev.runboard.notification;

import dev.runboard.host.EndedRun;
import dev.runboard.model.Counts;
import dev.runboard.model.Review;
import dev.runboard.model.RunSummary;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Puts a run in the host's terms, so that the summary's shape is no part of the API. */
public final class HostView {
    private HostView() {}

    public static EndedRun of(RunSummary run) {
        Counts tests = run.counts();
        Long millis = run.millis();
        return new EndedRun(
                run.id(),
                run.suite(),
                statusOf(run),
                new EndedRun.Counts(
                        tests.total(),
                        tests.passed(),
                        tests.passedOnRetry(),
                        tests.failed(),
                        tests.skipped(),
                        tests.noResult() + tests.running()),
                run.environment(),
                run.tag(),
                run.collection(),
                run.release() == null ? null : run.release().version(),
                run.branch(),
                run.commit(),
                Instant.ofEpochMilli(run.ranAt()),
                millis == null ? null : Duration.ofMillis(millis),
                run.reason(),
                run.firstFailure(),
                reviewOf(run));
    }

    private static EndedRun.Status statusOf(RunSummary run) {
        return switch (run.status()) {
            case PASSED -> EndedRun.Status.PASSED;
            case FAILED -> EndedRun.Status.FAILED;
            case CANCELLED -> EndedRun.Status.CANCELLED;
            case ORPHANED -> EndedRun.Status.ORPHANED;
            case INCONCLUSIVE -> EndedRun.Status.INCONCLUSIVE;
            case QUEUED, RUNNING, PAUSED -> throw new IllegalArgumentException("Run " + run.id() + " is not over");
        };
    }

    private static EndedRun.@Nullable Review reviewOf(RunSummary run) {
        Review review = run.standing() == null ? null : run.standing().review();
        if (review == null) {
            return null;
        }
        EndedRun.Cause cause = switch (review.verdict()) {
            case PRODUCT_BUG -> EndedRun.Cause.PRODUCT_BUG;
            case TEST_BUG -> EndedRun.Cause.TEST_BUG;
            case ENVIRONMENT -> EndedRun.Cause.ENVIRONMENT;
            case FLAKY -> EndedRun.Cause.FLAKY;
        };
        return new EndedRun.Review(cause, review.note(), review.by());
    }
}
