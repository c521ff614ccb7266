package dev.runboard.queue;

import static java.util.Objects.requireNonNull;

import dev.runboard.engine.Debugger;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.CancelRequested;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.RunEvent.RunStarted;
import dev.runboard.model.Debugging;
import dev.runboard.queue.Place.Needs;
import dev.runboard.runs.Run;
import dev.runboard.trouble.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A run that this process holds, from the queue to its seal. The queue's lock guards it, except while it executes and
 * for what a page's requests read.
 */
final class Job {
    private static final String PUBLISHER = "scenarios";

    private enum Phase {
        WAITING,
        EXECUTING,
        OVER
    }

    private record Prepared(Work work, Task task) {}

    final Run run;

    /** Absent for a run that was started here. */
    final @Nullable Adoption adoption;

    /** Absent for a run that no page is tied to. */
    volatile @Nullable Attendance attendance;

    /** Absent for an adopted run, until the catalog has been asked again. */
    private volatile @Nullable Prepared prepared;

    private volatile @Nullable Debugger debugger;
    private Phase phase = Phase.WAITING;
    private @Nullable String cancelReason;
    private volatile boolean sealed;

    Job(Run run, @Nullable Attendance attendance, @Nullable Adoption adoption) {
        this.run = run;
        this.attendance = attendance;
        this.adoption = adoption;
    }

    /** Declares the tests, and stores them: another holder would find them only in the log. */
    void prepare(Work work) {
        prepared = new Prepared(work, work.prepare().apply(run, run.sink(PUBLISHER)));
        run.flush();
    }

    /**
     * Takes up a run whose log has its tests already. It opens anew, as the application may be at another release. False
     * if its log could not be told.
     */
    boolean prepareAgain(Work work, long now) {
        if (!tryToRecord(run, work.opening())) {
            return false;
        }
        prepared = run.resumeSink(
                PUBLISHER, sink -> new Prepared(work, work.prepare().apply(run, sink)));
        Attendance pages = attendance;
        if (pages != null) {
            pages.expect(now);
        }
        return true;
    }

    /** Gives a prepared debug run its debugger. */
    void attachDebugger(Duration longestPause, Clock clock, Consumer<String> cancel) {
        Debugging debug = run.summary().debug();
        if (debug != null) {
            Debugger made = new Debugger(debug.options(), longestPause, clock, run::record, cancel);
            task().debugWith(made);
            debugger = made;
        }
    }

    @Nullable
    Debugger debugger() {
        return debugger;
    }

    /** Absent until it is prepared. */
    @Nullable
    Work work() {
        Prepared now = prepared;
        return now == null ? null : now.work();
    }

    private Task task() {
        return requireNonNull(prepared).task();
    }

    /** Carries out what any replica has stored in its place. */
    void obey(Place place) {
        if (place.cancelReason() != null) {
            cancel(place.cancelReason());
        }
        if (!place.terms().tied()) {
            attendance = null;
        }
    }

    Report report() {
        Attendance pages = attendance;
        Needs needs = prepared == null || !waiting()
                ? Needs.UNPREPARED
                : new Needs(
                        true,
                        task().heldFor(),
                        pages == null || pages.hasOpenPage() ? null : "the page that started it");
        return new Report(run.id(), needs, pages != null, cancelReason, phase == Phase.OVER, sealed);
    }

    /** Cancels a waiting run that can no longer be executed. */
    void checkAgain() {
        String obstacle = prepared != null && waiting() ? task().obstacle() : null;
        if (obstacle != null) {
            cancel(obstacle);
        }
    }

    /** Stores its start, and only then begins it. False if it has not begun: it then waits on, unless it was ended. */
    boolean begin(@Nullable String replica) {
        if (!tryToRecord(run, new RunStarted(replica))) {
            return false;
        }
        if (!run.summary().live()) {
            disown();
            return false;
        }
        phase = Phase.EXECUTING;
        task().begin();
        return true;
    }

    /** Works on this thread. Returns why the work was cut short, if it was. */
    @Nullable
    String execute() {
        return task().execute();
    }

    void abandon() {
        task().abandon();
    }

    void end() {
        phase = Phase.OVER;
    }

    /** Stops the work even when the store cannot take the command. */
    void cancel(String reason) {
        if (phase == Phase.OVER || cancelReason != null) {
            return;
        }
        cancelReason = reason;
        noteCancel(run, reason);
        if (prepared != null) {
            task().cancel(reason);
        }
        if (phase == Phase.WAITING) {
            phase = Phase.OVER;
        }
    }

    /** False if its log could not be told. */
    static boolean noteCancel(Run run, String reason) {
        return run.summary().reason() != null || tryToRecord(run, new CancelRequested(reason));
    }

    /** Stops the work of a run that is no longer this replica's, and will not seal it. */
    void disown() {
        if (phase == Phase.EXECUTING) {
            task().cancel("Its replica lost its lease.");
            abandon();
        }
        phase = Phase.OVER;
        sealed = true;
    }

    boolean waiting() {
        return phase == Phase.WAITING;
    }

    boolean executing() {
        return phase == Phase.EXECUTING;
    }

    /** Whether this replica has no more to write of it. */
    boolean sealed() {
        return sealed;
    }

    /** Seals the run if its work is over, and the store takes the seal. */
    void sealIfOver() {
        if (phase == Phase.OVER && !sealed) {
            sealed = (cancelReason == null || noteCancel(run, cancelReason)) && tryToRecord(run, new RunSealed());
        }
    }

    private static boolean tryToRecord(Run run, RunEvent event) {
        try {
            run.record(event);
            return true;
        } catch (Refusal alreadyOnThePage) {
            return false;
        }
    }
}
