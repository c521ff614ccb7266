package dev.runboard.reducer;

import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.CancelRequested;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.event.RunEvent.RunRevived;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.RunEvent.RunSettled;
import dev.runboard.event.RunEvent.RunStarted;
import dev.runboard.model.Counts;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import org.jspecify.annotations.Nullable;

/** A run's own course, and the rule that decides its status. */
final class Lifecycle {
    private final String runId;
    private @Nullable RunOpened opened;
    private long openedAt;
    private @Nullable Long startedAt;
    private @Nullable String replica;
    private @Nullable Long endedAt;
    private @Nullable String cancelReason;
    private @Nullable String orphanReason;
    private boolean sealed;
    private boolean settled;

    final BuildState build = new BuildState();

    long lostEvents;

    /** Declared once the run was full. */
    long testsLeftOut;

    /** Absent unless the run was started with debug. */
    @Nullable
    DebugState debug;

    int retries;
    /** When a publisher last said that it had finished. */
    long lastCloseAt;

    Lifecycle(String runId) {
        this.runId = runId;
    }

    void apply(RunEvent event, long at) {
        if (event instanceof RunOpened first && opened == null) {
            opened = first;
            openedAt = at;
            debug = first.debug() == null ? null : new DebugState(first.debug());
            startedAt = first.queued() ? null : at;
        } else if (event instanceof RunOpened again && again.queued() && (startedAt == null || isOfARunner())) {
            // A run that has waited through a restart, or a rebuild, will test other code.
            opened = again;
        } else if (event instanceof RunStarted started && startedAt == null) {
            startedAt = at;
            replica = started.replica();
        } else if (event instanceof CancelRequested cancel && cancelReason == null) {
            cancelReason = cancel.reason();
        } else if (event instanceof RunEvent.DebugRequested request && debug != null) {
            debug.apply(request);
        } else if (event instanceof RunEvent.ModuleJoined joined) {
            build.join(joined);
        } else if (event instanceof RunOrphaned orphaned) {
            orphanReason = orphaned.reason();
            endedAt = at;
        } else if (event instanceof RunSettled) {
            settled = true;
            endedAt = lastCloseAt == 0 ? at : lastCloseAt;
        } else if (event instanceof RunRevived) {
            settled = false;
            orphanReason = null;
            endedAt = null;
        } else if (event instanceof RunSealed) {
            sealed = true;
            endedAt = at;
        }
    }

    private boolean isOfARunner() {
        return opened != null && opened.runner() != null;
    }

    boolean sealed() {
        return sealed;
    }

    boolean joint() {
        return opened != null && opened.joint();
    }

    boolean live() {
        return !sealed && !settled && orphanReason == null;
    }

    RunSummary summary(
            Counts counts, Lanes lanes, int faults, @Nullable String firstFailure, @Nullable Integer bindings) {
        RunStatus status;
        String reason = cancelReason;
        if (live() && debug != null && debug.paused()) {
            status = RunStatus.PAUSED;
        } else if (live()) {
            status = startedAt == null ? RunStatus.QUEUED : RunStatus.RUNNING;
        } else if (orphanReason != null) {
            status = RunStatus.ORPHANED;
            reason = orphanReason;
        } else if (cancelReason != null) {
            status = RunStatus.CANCELLED;
        } else if (counts.failed() > 0 || faults > 0) {
            status = RunStatus.FAILED;
            reason = overflow();
        } else if (build.failed()) {
            status = RunStatus.FAILED;
            reason = "The build failed, though no test that the board heard of did.";
        } else {
            reason = doubt(counts, lanes);
            status = reason == null ? RunStatus.PASSED : RunStatus.INCONCLUSIVE;
        }
        RunOpened run = opened == null ? new RunOpened("unknown", null, null, false) : opened;
        return new RunSummary(
                runId,
                run.suite(),
                status,
                counts,
                run.environment(),
                run.origin(),
                run.checkout(),
                run.release(),
                run.tag(),
                run.variant(),
                run.collection(),
                run.parameters(),
                run.partial(),
                run.queued() && run.runner() == null,
                openedAt,
                startedAt,
                endedAt,
                reason,
                status == RunStatus.PASSED ? build.caveat() : null,
                firstFailure,
                faults,
                lostEvents,
                lanes.mostAtOnce(),
                retries,
                bindings,
                debug == null ? null : debug.summary(live()),
                run.runner(),
                replica,
                false,
                null);
    }

    private @Nullable String overflow() {
        return testsLeftOut == 0
                ? null
                : "A run holds " + TestTree.MOST_TESTS + " tests. Left out: " + testsLeftOut
                        + ". Split the suite into several runs.";
    }

    /** Why a run with no failure has still not earned a pass. */
    private @Nullable String doubt(Counts counts, Lanes lanes) {
        if (testsLeftOut > 0) {
            return overflow();
        }
        if (lostEvents > 0) {
            return "Events were lost: " + lostEvents + ".";
        }
        if (lanes.unclosed() > 0) {
            return "A worker never said that it had finished.";
        }
        if (counts.noResult() > 0) {
            return "Tests with no result: " + counts.noResult() + ".";
        }
        if (build.owesItsVerdict()) {
            return "The build never said how it ended: it was stopped, or could not reach the board.";
        }
        return counts.passed() + counts.passedOnRetry() == 0 ? "No test ran." : null;
    }
}
