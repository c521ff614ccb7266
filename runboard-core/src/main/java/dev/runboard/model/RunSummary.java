package dev.runboard.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a list shows of a run.
 *
 * @param collection the id of the collection that was asked for; {@code variant} and {@code parameters} are as asked too
 * @param partial whether only some of the suite's tests were selected
 * @param catalogued whether its tests are scenarios of this application's catalog, which can be run again
 * @param openedAt when it was asked for; {@code startedAt} is when it left the queue
 * @param reason why it is cancelled, orphaned or inconclusive; on a live run, why it is being cancelled
 * @param caveat present if it passed as part of a build whose own verdict is unknown
 * @param firstFailure the name and message of a test that failed, or of a fault
 * @param lostEvents how many events its publishers numbered but the board never got
 * @param lanes the most workers that it had at one time
 * @param retries how many tests have had, or are promised, a second attempt
 * @param bindings how many ties its tests have to slices of an Event Model; absent if none
 * @param debug present if it was started with debug
 * @param runner present if a resident runner executes it
 * @param replica the name of the replica that executes it, or did; absent with the file store, and while it waits
 * @param ejected whether it has left the board for the archive
 * @param standing absent from what the reducer gives, and so from a report or a recording
 */
public record RunSummary(
        String id,
        String suite,
        RunStatus status,
        Counts counts,
        @Nullable String environment,
        @Nullable Origin origin,
        @Nullable Checkout checkout,
        @Nullable Release release,
        @Nullable String tag,
        @Nullable String variant,
        @Nullable String collection,
        @Nullable Map<String, String> parameters,
        boolean partial,
        boolean catalogued,
        long openedAt,
        @Nullable Long startedAt,
        @Nullable Long endedAt,
        @Nullable String reason,
        @Nullable Caveat caveat,
        @Nullable String firstFailure,
        int faults,
        long lostEvents,
        int lanes,
        int retries,
        @Nullable Integer bindings,
        @Nullable Debugging debug,
        @Nullable RunnerRef runner,
        @Nullable String replica,
        boolean ejected,
        @Nullable Standing standing) {

    /** Whether it is queued, running or paused. */
    public boolean live() {
        return status == RunStatus.QUEUED || status == RunStatus.RUNNING || status == RunStatus.PAUSED;
    }

    /** Whether it went through this application's queue, which alone ends it. */
    public boolean wasQueued() {
        return catalogued || runner != null;
    }

    /** How many tests it has or, before a runner's workers have declared theirs, was asked for. */
    public int knownTests() {
        return runner == null || !live() ? counts.total() : Math.max(counts.total(), runner.selected());
    }

    /** What it is listed by: when it was asked for, or imported. */
    public long arrivedAt() {
        return origin == null || origin.importedAt() == null ? openedAt : origin.importedAt();
    }

    /** When it began, which for an import may be long before it arrived. */
    public long ranAt() {
        return startedAt == null ? openedAt : startedAt;
    }

    public @Nullable String branch() {
        return checkout == null ? null : checkout.branch();
    }

    /** The release's commit, or else the checkout's. */
    public @Nullable String commit() {
        String built = release == null ? null : release.commit();
        return built != null || checkout == null ? built : checkout.commit();
    }

    /** Without pauses; null if it never started, or has not ended. */
    public @Nullable Long millis() {
        return startedAt == null || endedAt == null
                ? null
                : Long.valueOf(Math.max(0, endedAt - startedAt - pausedMillis()));
    }

    /** How much of its length it spent in pauses that are over. */
    public long pausedMillis() {
        return debug == null ? 0 : debug.pausedMillis();
    }

    public RunSummary asEjected() {
        return copy(true, standing);
    }

    public RunSummary with(Standing decided) {
        return copy(ejected, decided);
    }

    private RunSummary copy(boolean isEjected, @Nullable Standing decided) {
        return new RunSummary(
                id,
                suite,
                status,
                counts,
                environment,
                origin,
                checkout,
                release,
                tag,
                variant,
                collection,
                parameters,
                partial,
                catalogued,
                openedAt,
                startedAt,
                endedAt,
                reason,
                caveat,
                firstFailure,
                faults,
                lostEvents,
                lanes,
                retries,
                bindings,
                debug,
                runner,
                replica,
                isEjected,
                decided);
    }
}
