package dev.runboard.queue;

import static java.util.Objects.requireNonNull;

import dev.runboard.engine.Debugger;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.CancelRequested;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.RunEvent.RunStarted;
import dev.runboard.model.Debugging;
import dev.runboard.runs.Run;
import dev.runboard.trouble.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A run that this process owns, from the queue to its seal. The queue's lock guards it, except while it executes. */
final class Job {
    private static final String PUBLISHER = "scenarios";

    private enum Phase {
        WAITING,
        EXECUTING,
        OVER
    }

    private record Prepared(Work work, Task task) {}

    final Run run;
    final long order;

    /** Whether it runs beside the queue, and takes no slot. */
    final boolean outside;

    Comeback comeback;

    /** Whether its place in line is on disk. */
    boolean stored;

    /** Absent for a run that no page is tied to. */
    @Nullable
    Attendance attendance;

    /** Absent after a restart, until the catalog has been asked again. */
    private @Nullable Prepared prepared;

    private @Nullable Debugger debugger;
    private Phase phase = Phase.WAITING;
    private @Nullable String cancelReason;
    private boolean sealed;

    Job(Run run, long order, boolean outside, Comeback comeback) {
        this.run = run;
        this.order = order;
        this.outside = outside;
        this.comeback = comeback;
    }

    /** Declares the tests. */
    void prepare(Work work) {
        prepared = new Prepared(work, work.prepare().apply(run, run.sink(PUBLISHER)));
    }

    /** Takes up a run whose log has its tests already. It opens anew, as the application may be at another release. */
    void prepareAgain(Work work) {
        run.record(work.opening());
        prepared = run.resumeSink(
                PUBLISHER, sink -> new Prepared(work, work.prepare().apply(run, sink)));
    }

    /** Gives a prepared debug run its debugger. */
    void attachDebugger(Duration longestPause, Clock clock, Consumer<String> cancel) {
        Debugging debug = run.summary().debug();
        if (debug != null) {
            debugger = new Debugger(debug.options(), longestPause, clock, run::record, cancel);
            requireNonNull(prepared).task().debugWith(debugger);
        }
    }

    @Nullable
    Debugger debugger() {
        return debugger;
    }

    /** Absent until it is prepared. */
    @Nullable
    Work work() {
        return prepared == null ? null : prepared.work();
    }

    /** Absent for this application's own work. */
    @Nullable
    String runner() {
        return prepared == null ? null : prepared.task().runner();
    }

    /** What its runner must do first, if anything. */
    @Nullable
    String heldByRunner() {
        return prepared == null ? null : prepared.task().heldFor();
    }

    /** Cancels a waiting run that can no longer be executed. */
    void checkAgain() {
        String obstacle = prepared != null && waiting() ? prepared.task().obstacle() : null;
        if (obstacle != null) {
            cancel(obstacle);
        }
    }

    /** What a waiting run needs besides a slot and its runner, if anything. */
    @Nullable
    String heldFor() {
        if (prepared == null) {
            return "the application to be ready";
        }
        return attendance == null || attendance.hasOpenPage() ? null : "the page that started it";
    }

    /** Takes it out of the line. False if its log could not be told. */
    boolean begin() {
        phase = Phase.EXECUTING;
        return tryToRecord(new RunStarted(null));
    }

    /** Follows {@link #begin}, for a job that has not been cancelled since. */
    void handOver() {
        requireNonNull(prepared).task().begin();
    }

    /** Works on this thread. Returns why the work was cut short, if it was. */
    @Nullable
    String execute() {
        return requireNonNull(prepared).task().execute();
    }

    void abandon() {
        requireNonNull(prepared).task().abandon();
    }

    void end() {
        phase = Phase.OVER;
    }

    /** Stops the work even when the disk cannot take the command. */
    void cancel(String reason) {
        if (!cancellable()) {
            return;
        }
        cancelReason = reason;
        tryToRecord(new CancelRequested(reason));
        if (prepared != null) {
            prepared.task().cancel(reason);
        }
        if (phase == Phase.WAITING) {
            phase = Phase.OVER;
        }
    }

    boolean cancellable() {
        return phase != Phase.OVER && cancelReason == null;
    }

    boolean waiting() {
        return phase == Phase.WAITING;
    }

    boolean executing() {
        return phase == Phase.EXECUTING;
    }

    /** Seals the run if its work is over. False while it is not, or while the disk cannot take the seal. */
    boolean sealIfOver() {
        if (phase == Phase.OVER && !sealed) {
            boolean cancelStored = cancelReason == null
                    || run.summary().reason() != null
                    || tryToRecord(new CancelRequested(cancelReason));
            sealed = cancelStored && tryToRecord(new RunSealed());
        }
        return sealed;
    }

    private boolean tryToRecord(RunEvent event) {
        try {
            run.record(event);
            return true;
        } catch (Refusal alreadyOnThePage) {
            return false;
        }
    }
}
