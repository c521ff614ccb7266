package dev.runboard.http;

import dev.runboard.model.Changes;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.RunView;
import org.jspecify.annotations.Nullable;

/** A viewer's cursor in a run's outline or in one test's detail. That is all the server keeps for a viewer. */
final class Follower {
    private final RunView run;
    private final @Nullable Long test;
    private final boolean beganBehind;
    private long cursor;
    private boolean more;
    private @Nullable Changes first;
    private RunSummary toldSummary;

    /** Takes the first page now, so that an unknown test is refused before the stream opens. */
    Follower(RunView run, @Nullable Long test, long after) {
        this.run = run;
        this.test = test;
        first = run.changes(test, after);
        cursor = first.cursor();
        beganBehind = cursor != after;
        more = first.more();
        toldSummary = first.summary();
    }

    /** The next page that has news, if any. */
    @Nullable
    Changes next() {
        Changes changes = first;
        first = null;
        if (changes != null || !behind()) {
            return changes;
        }
        changes = run.changes(test, cursor);
        cursor = changes.cursor();
        more = changes.more();
        boolean news = !changes.entities().isEmpty()
                || !changes.removed().isEmpty()
                || (test == null && !changes.summary().equals(toldSummary));
        toldSummary = changes.summary();
        return news ? changes : null;
    }

    /** Whether the first page moves the viewer's cursor. */
    boolean beganBehind() {
        return beganBehind;
    }

    boolean behind() {
        return more || run.hasChangedSince(cursor, toldSummary);
    }
}
