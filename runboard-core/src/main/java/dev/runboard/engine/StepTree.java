package dev.runboard.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.event.RunEvent;
import dev.runboard.event.StepEvent;
import dev.runboard.model.StepStatus;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one attempt and every change of their state. Events are emitted under this monitor, so they are in
 * order and none follows a step's end. No code of the user's runs under it.
 */
final class StepTree {
    private static final int MOST_FAILURES_KEPT = 10;

    private final TestReport report;
    private final Set<StepRun> running = new LinkedHashSet<>();
    private final LongUnaryOperator ids;
    private final HelperCalls helperCalls;
    private final List<FailedStep> failed = new ArrayList<>();
    private final @Nullable Stopwatch stopwatch;
    private long declared;
    private boolean closed;

    StepTree(TestReport report, LongUnaryOperator ids, @Nullable Stopwatch stopwatch) {
        this.stopwatch = stopwatch;
        this.ids = ids;
        this.report = report;
        this.helperCalls = new HelperCalls(report, ids);
    }

    long test() {
        return report.test();
    }

    /** The clock of time limits, which stands still while a debug run is paused. */
    long nanos() {
        return stopwatch == null ? System.nanoTime() : stopwatch.nanos();
    }

    boolean canPause() {
        return stopwatch != null;
    }

    /** Adds the step with all beneath it. The first one added is the root. */
    synchronized StepRun declare(StepSpec spec, @Nullable StepRun parent) {
        var step = new StepRun(this, spec, parent, declared == 0 ? 0 : ids.applyAsLong(declared));
        declared++;
        spec.run = step;
        if (parent != null) {
            parent.children.add(step);
        }
        if (!step.isRoot()) {
            step.helperCall = parent == null ? null : helperCalls.enter(parent, spec.helpers);
            report.pointsTo(step.places);
            report.emit(step.declaration());
        }
        spec.children.forEach(child -> declare(child, step));
        return step;
    }

    synchronized List<StepRun> declareBeneath(StepRun parent, List<StepSpec> specs) {
        requireLive(parent);
        if (!specs.isEmpty() && (declared > Block.MAX_STEPS || parent.depth >= Block.MAX_DEPTH)) {
            throw Block.tooLarge(specs.get(0));
        }
        return specs.stream().map(spec -> declare(spec, parent)).toList();
    }

    synchronized boolean mayBegin(StepRun step) {
        return !step.hasEnded() && (step.parent == null || step.parent.stopped == null);
    }

    /** Starts the step on that thread, unless its parent has been stopped or has ended. */
    synchronized boolean begin(StepRun step, Thread thread) {
        StepRun parent = step.parent;
        if (!mayBegin(step)) {
            return false;
        }
        if (parent != null) {
            parent.runningChildren++;
        }
        step.status = StepStatus.RUNNING;
        step.thread = thread;
        step.startedAt = nanos();
        running.add(step);
        if (!step.isRoot()) {
            report.emit(new StepEvent.StepStarted(test(), step.id));
        }
        return true;
    }

    /** Ends a running step as its {@link StepRun#ending} says. What is still planned beneath it is not reached. */
    synchronized void finish(StepRun step, @Nullable JsonNode result) {
        if (step.status != StepStatus.RUNNING) {
            return;
        }
        Ending ending = step.ending;
        abandonChildren(step, ending.why());
        step.status = ending.status();
        running.remove(step);
        if (step.failure != null && !step.isRoot()) {
            step.reportFailure();
        }
        if (step.failure != null && failed.size() < MOST_FAILURES_KEPT) {
            failed.add(new FailedStep(step.title(), step.failure, step.thrown));
        }
        if (step.parent != null) {
            step.parent.runningChildren--;
            step.parent.ending = step.parent.ending.or(ending.forParent());
            step.parent.stoppedAt = nanos();
        }
        if (!step.isRoot()) {
            boolean explained = ending.passed() || step.status == StepStatus.FAILED || step.status == StepStatus.STUCK;
            report.emit(new StepEvent.StepFinished(
                    test(),
                    step.id,
                    step.status,
                    ending.passed() ? result : null,
                    step.failure,
                    explained ? null : ending.why()));
        }
        // The root is no step, so only a failure of its own points anywhere.
        report.pointsTo(step.isRoot() && step.failure == null ? List.of() : step.places);
        report.failsAt(step.failedAt);
        notifyAll();
    }

    /** Ends planned steps at once, so that a parallel reader does not wait for them. */
    synchronized void notReached(StepRun step, String why) {
        if (step.status == StepStatus.PLANNED) {
            step.status = StepStatus.NOT_REACHED;
            step.ending = new Ending(StepStatus.NOT_REACHED, why);
            report.emit(new StepEvent.StepFinished(test(), step.id, StepStatus.NOT_REACHED, null, null, why));
            report.pointsTo(step.places);
            abandonChildren(step, why);
            notifyAll();
        }
    }

    private void abandonChildren(StepRun step, String why) {
        step.children.forEach(child -> notReached(child, why));
    }

    /** Records the edge, waits for the source to end, and ends the reader if there is no value to read. */
    synchronized void read(StepRun reader, StepRun source) {
        if (reader.read.add(source.id)) {
            emit(reader, new StepEvent.ValueRead(test(), reader.id, source.id));
        }
        try {
            reader.waitsForSibling = true;
            while (!source.hasEnded()) {
                requireLive(reader);
                wait();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new Unwind("interrupted while waiting for " + source.spec.name);
        } finally {
            reader.waitsForSibling = false;
        }
        if (source.status != StepStatus.PASSED) {
            throw end(reader, new Ending(StepStatus.NOT_REACHED, source.ending.why()));
        }
    }

    /** Waits until at most this many of the step's children are running. The watchdog sees to it that they end. */
    synchronized void awaitChildren(StepRun step, int atMost) {
        boolean interrupted = false;
        while (step.runningChildren > atMost) {
            try {
                wait();
            } catch (InterruptedException later) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Settles that the step ends at least this badly, and gives what to throw to get out of its code. */
    synchronized Unwind end(StepRun step, Ending ending) {
        if (!step.hasEnded()) {
            step.ending = step.ending.or(ending);
        }
        return new Unwind(ending.why());
    }

    synchronized void requireLive(StepRun step) {
        if (step.stopped != null) {
            throw new Unwind(step.stopped);
        }
        if (step.hasEnded()) {
            throw new Misuse("\"" + step.spec.name + "\" has ended. Use the t of the step that is running.");
        }
    }

    synchronized boolean isRunning(StepRun step) {
        return step.status == StepStatus.RUNNING;
    }

    /** Emits the event unless the step has ended. */
    synchronized void emit(StepRun step, RunEvent event) {
        if (step.status == StepStatus.RUNNING && !step.isRoot()) {
            report.emit(event);
        }
    }

    /** For work that a step carried to another thread, and that may outlast the step. */
    synchronized void emitWhileOpen(RunEvent event) {
        if (!isClosed()) {
            report.emit(event);
        }
    }

    /** Parents before their children. */
    synchronized List<StepRun> running() {
        return List.copyOf(running);
    }

    /** The first few, in the order in which they ended. */
    synchronized List<FailedStep> failedSteps() {
        return List.copyOf(failed);
    }

    synchronized void close() {
        closed = true;
    }

    synchronized boolean isClosed() {
        return closed;
    }
}
