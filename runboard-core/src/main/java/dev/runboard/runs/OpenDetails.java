package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.model.Changes;
import dev.runboard.reducer.RunReducer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The tests of a run whose details are kept current, the least recently read first. The run's monitor guards it. */
final class OpenDetails {
    private static final int MOST = 32;

    private final Run run;
    private final RunReducer reducer;
    private final Set<Long> open = new LinkedHashSet<>();

    OpenDetails(Run run, RunReducer reducer) {
        this.run = run;
        this.reducer = reducer;
    }

    /** Opens the detail if need be. Call it without the run's monitor, as it may read the log. */
    Changes changes(long test, long after) {
        long[] known;
        synchronized (run) {
            if (open.remove(test)) {
                return page(test, after);
            }
            known = run.historyOf(test);
        }
        List<Envelope> history = new ArrayList<>(run.read(known));
        synchronized (run) {
            if (run.historyOf(test).length == known.length) {
                return open(test, history, after);
            }
        }
        // The test is busy, so appends wait while the rest is read.
        return run.writer().exclusively(() -> {
            long[] all = run.historyOf(test);
            history.addAll(run.read(Arrays.copyOfRange(all, known.length, all.length)));
            return open(test, history, after);
        });
    }

    private Changes open(long test, List<Envelope> history, long after) {
        synchronized (run) {
            reducer.openDetail(test, history);
            open.remove(test);
            if (open.size() == MOST) {
                Long leastRecent = open.iterator().next();
                open.remove(leastRecent);
                reducer.closeDetail(leastRecent);
            }
            return page(test, after);
        }
    }

    private Changes page(long test, long after) {
        open.add(test);
        return run.withSummary(reducer.detailChanges(test, after, Run.PAGE));
    }
}
