package dev.runboard.compare;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Says what limits a comparison, so that its counts do not mislead. */
final class Notes {
    private Notes() {}

    static List<String> of(Matching matching, boolean chosen) {
        RunSummary head = matching.head.summary;
        if (matching.earlier.isEmpty()) {
            String branch = head.branch();
            return List.of("This is the first stored run of " + head.suite() + (branch == null ? "" : " on " + branch)
                    + (head.environment() == null ? "" : " in the environment " + head.environment()) + ".");
        }
        RunRows base = matching.earlier.get(0);
        List<String> notes = new ArrayList<>(chosen ? unlike(base.summary, head) : List.of());
        if (!chosen && isDetached(head) && !Objects.equals(head.commit(), base.summary.commit())) {
            notes.add(
                    "Neither run names a branch, as on a detached HEAD, so the previous run may be of unrelated work.");
        }
        long older = matching.matches.stream()
                .filter(match -> isFromBefore(match, base))
                .count();
        String shortfall = base.reach.shortfall();
        String which = chosen ? "The base" : "The previous run";
        if (older > 0) {
            notes.add(which + " " + requireNonNullElse(shortfall, "did not run every test") + ", so "
                    + (older == 1 ? "1 result is" : String.format(Locale.ROOT, "%,d results are", older))
                    + " compared with earlier runs.");
        } else if (shortfall != null && matching.lacksResults()) {
            notes.add(which + " " + shortfall + ", and says nothing of the tests that it did not run.");
        }
        if (!chosen && matching.lacksResults() && matching.earlier.size() > 1) {
            notes.add("Some tests have no result in the " + matching.earlier.size() + " runs that were looked at.");
        }
        if (matching.head.reach.shortfall() != null) {
            notes.add((chosen ? "The head " : "This run ") + matching.head.reach.shortfall()
                    + ", so a test that it lacks counts as not run, and never as fixed or removed.");
        }
        return notes;
    }

    private static boolean isDetached(RunSummary run) {
        return run.branch() == null && run.checkout() != null && run.checkout().commit() != null;
    }

    static boolean isFromBefore(Match match, RunRows base) {
        return match.base != null && match.base.run() != base && match.base.outcome() != Outcome.NO_RESULT;
    }

    private static List<String> unlike(RunSummary base, RunSummary head) {
        List<String> notes = new ArrayList<>();
        if (!Suite.of(base).equals(Suite.of(head))) {
            notes.add("The runs are of different suites: " + Suite.of(base).key() + " and "
                    + Suite.of(head).key() + ".");
        }
        if (base.catalogued() != head.catalogued()) {
            notes.add("One run is of the application's catalog, and the other is not.");
        }
        if (!Objects.equals(base.environment(), head.environment())) {
            notes.add("The runs are from different environments: " + requireNonNullElse(base.environment(), "none")
                    + " and " + requireNonNullElse(head.environment(), "none") + ".");
        }
        if (Suite.LATEST_FIRST.compare(base, head) < 0) {
            notes.add("The base is the later run. Swap them to read the changes forwards.");
        }
        return notes;
    }
}
