package dev.runboard.compare;

import dev.runboard.model.RunSummary;
import dev.runboard.runs.Runs;
import dev.runboard.runs.Suite;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the runs that a run is compared with when nobody names one. It reads only summaries. */
final class Lineage {
    static final int MOST_RUNS = 50;

    /** In the runs before the previous one, together. */
    static final int MOST_TESTS = 300_000;

    private final RunSummary head;
    private final List<RunSummary> ofSuite;

    Lineage(Runs runs, RunSummary head) {
        this.head = head;
        Suite suite = Suite.of(head);
        ofSuite = runs
                .newest(
                        run -> run.suite().equals(head.suite())
                                && Suite.areAlike(run, head)
                                && hasResults(run)
                                && Suite.of(run).equals(suite),
                        0,
                        Integer.MAX_VALUE)
                .runs()
                .stream()
                .sorted(Suite.LATEST_FIRST)
                .toList();
    }

    /** The previous run of the branch, and as many before it as may be read. */
    List<RunSummary> earlier() {
        List<RunSummary> earlier = new ArrayList<>(ofSuite.stream()
                .filter(run -> Suite.LATEST_FIRST.compare(head, run) < 0 && Suite.areInLine(run, head))
                .limit(MOST_RUNS)
                .toList());
        long tests = 0;
        for (int i = 1; i < earlier.size(); i++) {
            tests += earlier.get(i).counts().total();
            if (tests > MOST_TESTS) {
                return earlier.subList(0, i);
            }
        }
        return earlier;
    }

    /** The latest, and a full one if there is any. */
    @Nullable
    RunSummary ofAnotherBranch() {
        List<RunSummary> others =
                ofSuite.stream().filter(run -> !Suite.areInLine(run, head)).toList();
        return Suite.lastFull(others, head.catalogued())
                .or(() -> others.stream().findFirst())
                .orElse(null);
    }

    private static boolean hasResults(RunSummary run) {
        return !run.live()
                && (run.faults() > 0 || run.counts().total() > run.counts().noResult());
    }
}
