package dev.runboard.queue;

import dev.runboard.engine.BrowserDesk;
import dev.runboard.engine.Engine;
import dev.runboard.engine.Execution;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.CancelRequested;
import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.RunEvent.RunStarted;
import dev.runboard.runs.Run;
import dev.runboard.scenario.Scenario;
import dev.runboard.trouble.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run that this process owns, from the queue to its seal. */
final class Job {
    private enum Phase {
        WAITING,
        EXECUTING,
        OVER
    }

    final Run run;

    /** Absent unless a page has scenarios to execute. */
    final @Nullable BrowserDesk desk;

    private final EventSink sink;
    private final Execution execution;
    private Phase phase = Phase.WAITING;
    private @Nullable String cancelReason;
    private boolean sealed;

    /** Absent for a run that no page is tied to. */
    volatile @Nullable Attendance attendance;

    Job(Run run, Engine engine, List<Scenario> scenarios, @Nullable BrowserDesk desk) {
        this.desk = desk;
        this.run = run;
        this.sink = run.sink("scenarios");
        this.execution = engine.prepare(scenarios, sink, desk);
    }

    /** Runs the scenarios on this thread, unless the job was cancelled while it waited. */
    void execute() {
        synchronized (this) {
            if (phase != Phase.WAITING) {
                return;
            }
            phase = Phase.EXECUTING;
        }
        try {
            tryToRecord(new RunStarted());
            sink.emit(new LaneOpened("server"));
            execution.run();
            sink.emit(new LaneClosed());
        } finally {
            synchronized (this) {
                phase = Phase.OVER;
            }
        }
    }

    /** Stops the work even when the disk cannot take the command. */
    synchronized void cancel(String reason) {
        if (phase == Phase.OVER || cancelReason != null) {
            return;
        }
        cancelReason = reason;
        tryToRecord(new CancelRequested(reason));
        execution.cancel(reason);
        if (phase == Phase.WAITING) {
            phase = Phase.OVER;
        }
    }

    synchronized boolean waiting() {
        return phase == Phase.WAITING;
    }

    /** Seals the run if its work is over. False while it is not, or while the disk cannot take the seal. */
    synchronized boolean sealIfOver() {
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
