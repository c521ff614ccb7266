package dev.runboard.runs;

import dev.runboard.store.StoredRun;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;

/** Makes one run in this replica's memory what the store says that it is. */
final class Mirror {
    private final RunContext context;
    private final LoadedRuns loaded;
    private final Decisions decisions;

    /** For each live run, where its log ended at the last report. */
    private final Map<String, Long> reportedEnds = new ConcurrentHashMap<>();

    Mirror(RunContext context, LoadedRuns loaded, Decisions decisions) {
        this.context = context;
        this.loaded = loaded;
        this.decisions = decisions;
    }

    /** Notes a sign of life, and says whether there is more to {@link #apply}. It takes no lock. */
    boolean hear(StoredRun stored) {
        Run run = context.index().liveRun(stored.id());
        if (stored.deleted() || stored.summary() != null) {
            reportedEnds.remove(stored.id());
            return true;
        }
        Long before = reportedEnds.put(stored.id(), stored.end());
        if (run != null && stored.end() == (before == null ? run.logBytes() : before)) {
            // A live run changes without growing when its publisher has sent nothing new.
            run.writer().heardFromAll();
        }
        return run == null || run.logBytes() < stored.end();
    }

    /** It may read a whole log, and refuses if that fails. */
    void apply(StoredRun stored) {
        Lock lock = loaded.lockOf(stored.id());
        lock.lock();
        try {
            if (stored.deleted()) {
                context.index().remove(stored.id());
                loaded.forget(stored.id());
            } else {
                if (stored.summary() != null || context.index().liveRun(stored.id()) == null) {
                    decisions.readAgain(stored.id());
                }
                list(stored);
            }
        } finally {
            lock.unlock();
        }
        context.changed().run();
    }

    /** Lists a run, by its summary if it has one. Call it under the run's lock. */
    void list(StoredRun stored) {
        Run run = loaded.inMemory(stored.id());
        if (run == null && stored.summary() != null) {
            if (stored.end() >= context.index().endOf(stored.id())) {
                context.index().putFinished(stored.summary(), stored.end(), stored.ejected());
            }
            return;
        }
        if (run == null) {
            run = loaded.get(stored.id());
        } else if (run.logBytes() < stored.end()) {
            run.writer().catchUp();
        }
        if (run.cursor() > 0) {
            // A log that has grown since the report has lost that ejection. Files may end in half a line.
            run.writer().list(stored.ejected() && run.logBytes() <= stored.end());
        }
    }
}
