package dev.runboard.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which scenarios, or tests, a run has: what the history's scenario and variant filters go by.
 *
 * @param tests how many the run had when this was made, repeats included
 */
public record RunContents(int tests, List<Member> members) {
    /** Of a run that is not the catalog's. More would make the index as large as the runs. */
    public static final int MOST_TESTS = 500;

    /** A scenario's id or a test's identity, in one of its variants. */
    public record Member(String scenario, @Nullable String variant) {
        public Member {
            Required.field("scenario", scenario);
        }
    }

    public RunContents {
        Required.field("members", members);
        members = Required.list("members", members);
    }

    public static boolean areKeptFor(RunSummary run) {
        return run.catalogued() || run.counts().total() <= MOST_TESTS;
    }
}
