package dev.runboard.history;

import dev.runboard.model.RunContents.Member;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Runs;
import dev.runboard.wire.RunFacets;
import dev.runboard.wire.RunPage;
import java.util.List;

/**
 * Answers questions about all stored runs. The index is built for the first question, and each later one first takes in
 * the runs that have changed, so appending never waits for it. It must not be asked under a run's lock.
 */
public final class RunHistory {
    private final Runs runs;
    private final HistoryIndex index = new HistoryIndex();
    /** Held while files are read, which the questions that do not need them should not wait for. */
    private final Object reading = new Object();

    public RunHistory(Runs runs) {
        this.runs = runs;
    }

    public RunPage find(RunQuery query) {
        catchUp();
        if (query.needsContents()) {
            readContents(false);
        }
        synchronized (this) {
            return Answers.page(index, query);
        }
    }

    public RunFacets facets() {
        catchUp();
        readContents(true);
        synchronized (this) {
            return Answers.facets(index);
        }
    }

    private synchronized void catchUp() {
        for (String id : runs.takeChanged()) {
            runs.find(id).ifPresentOrElse(index::put, () -> index.remove(id));
        }
    }

    private void readContents(boolean cataloguedOnly) {
        synchronized (reading) {
            List<RunSummary> lacking;
            synchronized (this) {
                lacking = index.lackingContents(cataloguedOnly);
            }
            for (RunSummary run : lacking) {
                List<Member> contents = runs.contents().of(run);
                synchronized (this) {
                    index.add(run, contents);
                }
            }
        }
    }
}
