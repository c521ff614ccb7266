package dev.runboard.engine;

import static java.util.Objects.requireNonNull;

import dev.runboard.capture.Place;
import dev.runboard.capture.TouchLog;
import dev.runboard.event.TestEvent;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import dev.runboard.scenario.StepHook;
import dev.runboard.scenario.defined.DefinedScenario;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One go at a scenario. One thread runs its steps, while another keeps watch. */
final class AttemptRun {
    private static final long WATCH_INTERVAL = TimeUnit.MILLISECONDS.toNanos(20);
    private static final Duration GRACE = Duration.ofSeconds(2);
    private static final Duration GRACE_AT_SHUTDOWN = Duration.ofMillis(200);

    final OpenValues openValues = new OpenValues();
    final ApplicationLog applicationLog = new ApplicationLog();

    private final Execution execution;
    private final Engine engine;
    private final DefinedScenario scenario;
    private final int number;
    private final TestReport report;
    private final StepTree tree;
    private final StepRunner runner;
    private final Watchdog watchdog;
    private final StepRun root;
    private final TouchLog touches;
    private final Deque<StepSpec> cleanups = new ArrayDeque<>();
    private final @Nullable ServerHalts halts;
    private boolean leftStepBehind;

    AttemptRun(Execution execution, Engine engine, DefinedScenario scenario, int number, TestReport report) {
        this.execution = execution;
        this.engine = engine;
        this.scenario = scenario;
        this.number = number;
        this.report = report;
        this.touches = new TouchLog(report.test());
        Debugger debugger = execution.debugger();
        this.halts = debugger == null ? null : new ServerHalts(debugger, execution, report);
        this.tree = new StepTree(report, engine.conduct().stepIds(), debugger == null ? null : debugger.stopwatch);
        this.runner = new StepRunner(this, tree);
        this.watchdog = new Watchdog(tree, this::stuck);
        SourcePointer source = scenario.source();
        Place place = source == null ? null : new Place(scenario.declaration().getClass(), source);
        this.root =
                tree.declare(new StepSpec(StepKind.GROUP, null, "The scenario", place, scenario.timeout(), null), null);
    }

    /** Runs the steps and then the cleanups. Returns whether another attempt should follow. */
    boolean run() {
        report.emit(new TestEvent.AttemptStarted(report.test()));
        runWatched(root);
        for (StepRun cleanup = nextCleanup(); cleanup != null; cleanup = nextCleanup()) {
            haltBefore(cleanup);
            if (engine.isOutOfTime()) {
                tree.notReached(cleanup, Engine.STOPPING);
            } else {
                runWatched(cleanup);
            }
        }
        List<FailedStep> failed = tree.failedSteps();
        engine.conduct().onAttemptEnd().accept(failed);
        Failure failure = failed.isEmpty() ? null : failed.get(0).failure();
        // A step that was left behind may still be changing what the next attempt would use.
        boolean retry =
                failure != null && number <= scenario.retries() && !leftStepBehind && execution.cancelReason() == null;
        AttemptStatus status = failure != null
                ? AttemptStatus.FAILED
                : switch (root.status) {
                    case PASSED -> AttemptStatus.PASSED;
                    case SKIPPED -> AttemptStatus.SKIPPED;
                    default -> AttemptStatus.CANCELLED;
                };
        String reason = failure != null || root.ending.passed() ? null : root.ending.why();
        report.showSource();
        report.emit(new TestEvent.AttemptFinished(report.test(), status, failure, reason, retry));
        return retry;
    }

    private void runWatched(StepRun top) {
        if (engine.conduct().onCallingThread()) {
            runHere(top);
        } else {
            runApart(top);
        }
        if (halts != null) {
            halts.after(top);
            execution.noticeInterrupt();
        }
    }

    /** In a debug run, waits for leave to begin the step. */
    void haltBefore(StepRun step) {
        if (halts != null) {
            halts.before(step);
        }
    }

    private void runHere(StepRun top) {
        Thread watcher = newThread(() -> watch(top));
        tree.begin(top, Thread.currentThread());
        watcher.start();
        runner.run(top);
        LockSupport.unpark(watcher);
    }

    private void runApart(StepRun top) {
        Thread watcher = Thread.currentThread();
        Thread thread = newThread(() -> {
            runner.run(top);
            LockSupport.unpark(watcher);
        });
        tree.begin(top, thread);
        runner.start(top, thread);
        watch(top);
    }

    private void watch(StepRun top) {
        while (!hasEnded(top)) {
            LockSupport.parkNanos(this, WATCH_INTERVAL);
            execution.noticeInterrupt();
            try {
                obeyCancel();
                if (engine.isOutOfTime()) {
                    watchdog.cancel(top, Engine.STOPPING);
                }
                watchdog.inspect(engine.isOutOfTime() ? GRACE_AT_SHUTDOWN : GRACE);
            } catch (OutOfMemoryError heapIsFull) {
                // The step that fills the heap is about to fail, and its cleanups will still need a watch.
            }
        }
    }

    private boolean hasEnded(StepRun step) {
        synchronized (tree) {
            return step.hasEnded();
        }
    }

    /** Cleanups stand outside the root, so a cancel spares them. */
    void obeyCancel() {
        String reason = execution.cancelReason();
        if (reason != null) {
            watchdog.cancel(root, reason);
        }
    }

    /** Returns false if it comes too late to be run: from a step that was left behind, or after the attempt. */
    boolean addCleanup(StepRun owner, StepSpec cleanup) {
        synchronized (tree) {
            if (tree.isClosed() || owner.status == StepStatus.STUCK) {
                return false;
            }
            cleanups.push(cleanup);
            return true;
        }
    }

    private @Nullable StepRun nextCleanup() {
        synchronized (tree) {
            if (cleanups.isEmpty()) {
                tree.close();
                return null;
            }
            return tree.declare(cleanups.pop(), null);
        }
    }

    private void stuck(StepRun step) {
        leftStepBehind = true;
        engine.threads().leaveBehind(requireNonNull(step.thread), scenario.id(), step.spec.name);
    }

    Thread newThread(Runnable work) {
        return engine.threads().create(work);
    }

    DefinedScenario scenario() {
        return scenario;
    }

    int number() {
        return number;
    }

    List<StepHook> hooks() {
        return engine.hooks();
    }

    Bench bench() {
        return engine.bench();
    }

    StepRunner runner() {
        return runner;
    }

    TouchLog touches() {
        return touches;
    }

    TestReport report() {
        return report;
    }
}
