package dev.runboard.engine;

import static org.awaitility.Awaitility.await;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Holds the threads of one attempt on the server where the debugger says so. */
final class ServerHalts {
    private static final long WATCH_MILLIS = 20;

    private final Debugger debugger;
    private final Execution execution;
    private final TestReport report;
    private final Map<StepRun, Spot> spots = new HashMap<>();

    ServerHalts(Debugger debugger, Execution execution, TestReport report) {
        this.debugger = debugger;
        this.execution = execution;
        this.report = report;
    }

    void before(StepRun step) {
        if (step.tree.mayBegin(step)) {
            await(step, false);
        }
    }

    /** Holds at the first failure within this step, which has ended, if there is one. */
    void after(StepRun top) {
        StepRun failed = top.firstFailed;
        if (failed != null) {
            await(failed, true);
        }
    }

    private void await(StepRun step, boolean failed) {
        debugger.tend(execution);
        Halt halt = debugger.arrive(spotOf(step), failed);
        try {
            while (!halt.released.await(WATCH_MILLIS, TimeUnit.MILLISECONDS)) {
                debugger.tend(execution);
            }
        } catch (InterruptedException stopped) {
            debugger.tend(execution);
            debugger.withdraw(List.of(halt));
            Thread.currentThread().interrupt();
        }
    }

    private synchronized Spot spotOf(StepRun step) {
        Spot spot = spots.get(step);
        if (spot == null) {
            StepRun parent = step.parent;
            spot = new Spot(report, step.declaration(), parent == null || parent.isRoot() ? null : spotOf(parent));
            spots.put(step, spot);
        }
        return spot;
    }
}
