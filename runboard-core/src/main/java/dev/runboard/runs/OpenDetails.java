package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.model.Changes;
import dev.runboard.reducer.RunReducer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tests of a run whose details are kept current, the least recently read first. The run's monitor guards it. */
final class OpenDetails {
    private static final int MOST = 32;

    private final RunReducer reducer;
    private final Set<Long> open = new LinkedHashSet<>();

    OpenDetails(RunReducer reducer) {
        this.reducer = reducer;
    }

    /** Null if the detail is not open. */
    @Nullable
    Changes changes(long test, long after) {
        if (!open.remove(test)) {
            return null;
        }
        open.add(test);
        return reducer.detailChanges(test, after, Run.PAGE);
    }

    void open(long test, List<Envelope> history) {
        reducer.openDetail(test, history);
        open.add(test);
        if (open.size() > MOST) {
            Long leastRecent = open.iterator().next();
            open.remove(leastRecent);
            reducer.closeDetail(leastRecent);
        }
    }
}
