package dev.runboard.runs;

import dev.runboard.json.Json;
import dev.runboard.model.RunContents;
import dev.runboard.model.RunSummary;
import dev.runboard.trouble.Notices;
import java.io.IOException;

/** Stores what is derived from a run that is over, so that lists and filters never read its log. */
final class Filing {
    private Filing() {}

    /** Call it under the writer's lock. */
    static void store(Run run, RunContext context) {
        RunSummary summary = run.summaryWith(Decided.NOTHING);
        try {
            run.writer().release();
            context.store().saveSummary(run.id(), run.logBytes(), Json.write(summary));
            context.outlines().store(run);
            if (RunContents.areKeptFor(summary)) {
                storeContents(run, context);
            }
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The summary will be rebuilt from the log at the next start", e);
        }
    }

    /** Those of a live run are only returned. */
    static RunContents storeContents(Run run, RunContext context) {
        RunContents contents;
        long end;
        synchronized (run) {
            contents = run.contents();
            if (run.summary().live()) {
                return contents;
            }
            end = run.logBytes();
        }
        try {
            context.store().saveContents(run.id(), end, Json.write(contents));
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "What the run contains will be read from its log", e);
        }
        return contents;
    }
}
