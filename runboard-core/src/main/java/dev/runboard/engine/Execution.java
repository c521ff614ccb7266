package dev.runboard.engine;

import static java.util.Objects.requireNonNull;

import dev.runboard.capture.Failures;
import dev.runboard.capture.Repository;
import dev.runboard.capture.RunSources;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.scenario.defined.BrowserModule;
import dev.runboard.scenario.defined.DefinedScenario;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Scenarios that have been declared to a run, and can be run once. */
public final class Execution {
    /** Bounds the threads that one scenario can leak, without holding up any other. */
    private static final int MAX_STUCK_PER_SCENARIO = 8;

    private final Engine engine;
    private final List<DefinedScenario> scenarios;
    private final EventSink sink;
    private final @Nullable BrowserDesk desk;
    private final AtomicBoolean started = new AtomicBoolean();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final AtomicReference<@Nullable String> cancelled = new AtomicReference<>();
    private volatile @Nullable Thread caller;
    private @Nullable RunSources sources = RunSources.excerptsOnly();
    private Runnable atEnd = () -> {};
    private boolean interrupted;
    private @Nullable Debugger debugger;

    Execution(Engine engine, List<DefinedScenario> scenarios, EventSink sink, @Nullable BrowserDesk desk) {
        this.desk = desk;
        this.engine = engine;
        this.scenarios = scenarios;
        this.sink = sink;
    }

    /** Runs the scenarios in order and returns when they are done. Never throws. An interrupt cancels them. */
    public void run() {
        run(1);
    }

    /** The same with this many at once, of which the calling thread runs one. */
    public void run(int workers) {
        if (started.getAndSet(true)) {
            return;
        }
        caller = Thread.currentThread();
        engine.began(this);
        try {
            var roster = new Roster(this, scenarios);
            noticeInterrupt();
            startWorkers(workers - 1, () -> work(roster));
            try {
                work(roster);
            } finally {
                roster.awaitOthers();
            }
            atEnd.run();
        } finally {
            engine.ended(this);
            ended.countDown();
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Has the run keep the whole files that its steps point to. Call it before {@link #run()}. */
    public Execution keepingSources(Repository repository) {
        RunSources own = new RunSources(
                repository,
                file -> Optional.ofNullable(file.get())
                        .map(RunEvent.SourceKept::new)
                        .ifPresent(sink::emit),
                draft -> engine.threads().create(draft).start());
        sources = own;
        atEnd = own::finish;
        return this;
    }

    /** Leaves the files to a run that outlasts these scenarios. With none, no file is read. */
    Execution sharingSources(@Nullable RunSources shared) {
        sources = shared;
        return this;
    }

    /** Call it before {@link #run()}. With no debugger, nothing ever pauses. */
    public void debugWith(Debugger chosen) {
        debugger = chosen;
    }

    @Nullable
    Debugger debugger() {
        return debugger;
    }

    private void startWorkers(int count, Runnable work) {
        try {
            for (int i = 0; i < count; i++) {
                engine.threads().create(work).start();
            }
        } catch (OutOfMemoryError noMoreThreads) {
            // The workers that there are take all the scenarios.
        }
    }

    private void work(Roster roster) {
        for (Roster.Entry next = roster.take(); next != null; next = roster.take()) {
            try {
                runTest(next.scenario(), new TestReport(next.test(), sink, sources));
            } finally {
                roster.finished(next);
            }
        }
    }

    /** Interrupts the running steps and starts no more; cleanups still run. It returns at once, and takes no lock. */
    public void cancel(String reason) {
        cancelled.compareAndSet(null, reason);
    }

    private void runTest(DefinedScenario scenario, TestReport report) {
        try {
            String refusal = refusal(scenario);
            String skipReason = skipReason(scenario);
            if (refusal != null) {
                fail(report, Failure.of(FailureKind.ERROR, refusal));
            } else if (skipReason != null) {
                report.emit(
                        new TestEvent.AttemptFinished(report.test(), AttemptStatus.SKIPPED, null, skipReason, false));
            } else {
                int number = 1;
                while (attempt(scenario, number, report)) {
                    number++;
                }
            }
        } catch (Throwable thrown) {
            // Such as running out of memory that a step has filled.
            fail(report, Failures.capture(thrown, null));
        }
    }

    private boolean attempt(DefinedScenario scenario, int number, TestReport report) {
        BrowserModule module = scenario.browserModule();
        return module == null
                ? new AttemptRun(this, engine, scenario, number, report).run()
                : new BrowserAttempt(this, requireNonNull(desk), scenario, module, number, report).run();
    }

    private @Nullable String skipReason(DefinedScenario scenario) {
        boolean needsPage = scenario.skipReason() == null && scenario.browserModule() != null && desk == null;
        return needsPage ? "It runs in a browser. Start it from the console's page." : scenario.skipReason();
    }

    Bench bench() {
        return engine.bench();
    }

    boolean isOutOfTime() {
        return engine.isOutOfTime();
    }

    private @Nullable String refusal(DefinedScenario scenario) {
        long stuck = engine.threads().countStuck(scenario.id());
        if (stuck >= MAX_STUCK_PER_SCENARIO) {
            return "Not started: " + stuck
                    + " steps from earlier runs of this scenario ignored an interrupt and are still running. It can run again once they end, or after a restart.";
        }
        return scenario.optionProblem();
    }

    private static void fail(TestReport report, Failure failure) {
        report.emit(new TestEvent.AttemptFinished(report.test(), AttemptStatus.FAILED, failure, null, false));
    }

    /** Called by each worker, which must go on keeping watch until the cleanups are done. */
    void noticeInterrupt() {
        if (Thread.interrupted()) {
            if (Thread.currentThread().equals(caller)) {
                interrupted = true;
            }
            cancel(engine.isClosed() ? Engine.STOPPING : "The run's thread was interrupted");
        }
    }

    @Nullable
    String cancelReason() {
        String reason = cancelled.get();
        return reason == null && engine.isClosed() ? Engine.STOPPING : reason;
    }

    boolean awaitEnd(long nanos) throws InterruptedException {
        return ended.await(nanos, TimeUnit.NANOSECONDS);
    }
}
