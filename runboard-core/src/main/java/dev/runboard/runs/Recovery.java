package dev.runboard.runs;

import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.store.StoredRun;
import dev.runboard.trouble.Refusal;
import java.io.IOException;

/** Lists the stored runs at start-up. It reads only the logs of those that have no summary. */
final class Recovery {
    private final RunContext context;
    private final LoadedRuns loaded;
    private final Mirror mirror;

    Recovery(RunContext context, LoadedRuns loaded, Mirror mirror) {
        this.context = context;
        this.loaded = loaded;
        this.mirror = mirror;
    }

    /** @param waiting whether the queue will take it back, provided that it has not started */
    void list(StoredRun stored, boolean waiting) throws IOException {
        try {
            mirror.list(stored);
            if (stored.summary() == null && context.index().has(stored.id())) {
                takeUp(loaded.get(stored.id()), waiting);
            }
        } catch (Refusal e) {
            if (e.isOutage() && context.shared()) {
                throw new IOException(e.getMessage(), e);
            }
            context.notices().raise("damaged " + stored.id(), String.valueOf(e.getMessage()));
        }
    }

    private void takeUp(Run run, boolean waiting) {
        run.writer().file();
        RunSummary found = run.summary();
        boolean takenBack = waiting && found.status() == RunStatus.QUEUED && found.reason() == null;
        if (found.live() && !takenBack && !context.shared()) {
            run.record(new RunOrphaned("The application stopped before the run had finished."));
        }
    }
}
