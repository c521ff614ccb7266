package dev.runboard.engine;

import dev.runboard.scenario.defined.DefinedScenario;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hands a run's tests to its workers, in order. One that runs alone waits for all before it, and holds back all after
 * it. Browser scenarios take turns, and a server scenario passes one that waits for the tab.
 */
final class Roster {
    private static final long WATCH_MILLIS = 20;

    /** A scenario, and its number in the run. */
    record Entry(long test, DefinedScenario scenario) {}

    private final Execution execution;
    private final Set<Entry> waiting = new LinkedHashSet<>();
    private final List<Entry> running = new ArrayList<>();

    Roster(Execution execution, List<DefinedScenario> scenarios) {
        this.execution = execution;
        scenarios.forEach(scenario -> waiting.add(new Entry(waiting.size() + 1L, scenario)));
    }

    /** Waits until a test may start. Null once there are no more, or the run is cancelled. */
    synchronized @Nullable Entry take() {
        while (!waiting.isEmpty() && execution.cancelReason() == null) {
            Entry next = next();
            if (next != null) {
                waiting.remove(next);
                running.add(next);
                return next;
            }
            pause();
        }
        return null;
    }

    private @Nullable Entry next() {
        if (running.stream().anyMatch(entry -> entry.scenario().runsAlone())) {
            return null;
        }
        boolean tabIsBusy = running.stream().anyMatch(entry -> entry.scenario().browserModule() != null);
        for (Entry entry : waiting) {
            if (entry.scenario().runsAlone()) {
                return running.isEmpty() ? entry : null;
            }
            if (!tabIsBusy || entry.scenario().browserModule() == null) {
                return entry;
            }
        }
        return null;
    }

    synchronized void finished(Entry entry) {
        running.remove(entry);
        notifyAll();
    }

    /** Returns when the other workers have finished the tests that they took, cleanups included. */
    synchronized void awaitOthers() {
        while (!running.isEmpty()) {
            pause();
        }
    }

    @SuppressWarnings("WaitNotInLoop") // its callers loop
    private void pause() {
        try {
            wait(WATCH_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            execution.noticeInterrupt();
        }
    }
}
