package dev.runboard.trends;

import dev.runboard.runs.Suite;
import dev.runboard.trouble.Refusal;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The runs that a question is about. What is absent restricts nothing. */
public record Scope(
        @Nullable String suite,
        @Nullable String repository,
        @Nullable String branch,
        @Nullable String environment) {

    boolean has(Suite candidate) {
        return (suite == null || suite.equals(candidate.name()))
                && (repository == null || repository.equals(candidate.repository()));
    }

    /** Of a run whose suite it has. */
    boolean has(IndexedRun run) {
        return (branch == null || branch.equals(run.branch()))
                && (environment == null || environment.equals(run.summary().environment()));
    }

    /** The suite that is meant among those that fit. A name without a repository means first the suite that has none. */
    Suite choose(List<Suite> fitting) {
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        return fitting.stream()
                .filter(one -> one.repository() == null && one.name().equals(suite))
                .findAny()
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.CONFLICT,
                        "Several suites fit: "
                                + fitting.stream()
                                        .map(one -> "\"" + one.name() + "\""
                                                + (one.repository() == null ? "" : " of " + one.repository()))
                                        .sorted()
                                        .limit(20)
                                        .collect(Collectors.joining(", "))
                                + ". Name the suite and, if need be, its repository."));
    }

    Refusal noSuite() {
        return new Refusal(
                Refusal.Kind.UNKNOWN,
                "No stored run " + (suite == null ? "" : "is of the suite \"" + suite + "\" and ")
                        + (repository == null ? "" : "is of the repository \"" + repository + "\" and ")
                        + "has ended. The list of runs has the names.");
    }
}
