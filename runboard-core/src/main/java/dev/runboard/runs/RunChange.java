package dev.runboard.runs;

import dev.runboard.model.RunSummary;

/**
 * Something that happened to a run in the list of runs. The events of a live run's tests are not reported.
 *
 * @param run as it now stands or, if it was deleted, as it last stood
 */
public record RunChange(Kind kind, RunSummary run) {
    public enum Kind {
        /** It was there when the watch began. */
        LISTED,
        /** Once for each ending, on whichever replica: a run that is revived ends again. An import only ends. */
        ENDED,
        /** It was opened, started, revived, ejected, reviewed or published. */
        CHANGED,
        DELETED
    }

    /** Whether the run has ended just now, or had when the watch began. */
    public boolean bringsAnEnding() {
        return kind == Kind.ENDED || (kind == Kind.LISTED && !run.live());
    }
}
