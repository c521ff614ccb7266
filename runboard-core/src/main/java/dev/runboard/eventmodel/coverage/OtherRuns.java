package dev.runboard.eventmodel.coverage;

import dev.runboard.catalog.Catalog;
import dev.runboard.eventmodel.merge.Proof;
import dev.runboard.eventmodel.suites.SuiteKey;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.runs.Runs;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.trouble.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds results for what the chosen run could not have run: another suite's specifications, and browser scenarios that
 * had no page. Without them, no run could prove a slice that has both kinds.
 */
final class OtherRuns {
    private static final int MOST_SEARCHED_RUNS = 20;

    record Found(String run, List<TestCase> tests) {}

    private final RunSummary chosen;
    private final String suite;
    private final Runs runs;
    private final TestFinder finder;
    private final Set<String> inBrowser;
    private final Map<Optional<String>, List<RunSummary>> bySuite = new HashMap<>();
    private final Map<String, Map<String, List<TestCase>>> byRun = new HashMap<>();

    OtherRuns(RunSummary chosen, Runs runs, TestFinder finder, Catalog catalog) {
        this.chosen = chosen;
        this.runs = runs;
        this.finder = finder;
        suite = SuiteKey.of(chosen).sourceName();
        inBrowser = !catalog.isReady()
                ? Set.of()
                : catalog.bound().stream()
                        .filter(scenario -> scenario.browserModule() != null)
                        .map(DefinedScenario::id)
                        .collect(Collectors.toSet());
    }

    /** Whether the chosen run could have given it a result, so that no other stands in. */
    boolean isWithinReach(Proof proof, List<TestCase> found) {
        return found.isEmpty()
                ? suite.equals(proof.suite()) && proof.joins(chosen.checkout()) && !inBrowser.contains(proof.identity())
                : !inBrowser.contains(proof.identity())
                        || found.stream().anyMatch(test -> test.outcome() != Outcome.SKIPPED);
    }

    Optional<Found> latest(Proof proof) {
        return bySuite.computeIfAbsent(Optional.ofNullable(proof.suite()), this::runsOf).stream()
                .filter(run -> proof.joins(run.checkout()))
                .map(run -> new Found(run.id(), testsIn(run).getOrDefault(proof.identity(), List.of())))
                .filter(found -> found.tests().stream().anyMatch(OtherRuns::hasResult))
                .findFirst();
    }

    /** A test that only a document names may be in any suite but the chosen run's. */
    private List<RunSummary> runsOf(Optional<String> wanted) {
        Predicate<String> suits = name -> wanted.map(name::equals).orElse(!name.equals(suite));
        return runs.newest(run -> suits.test(SuiteKey.of(run).sourceName()) && testsTheSame(run), 0, MOST_SEARCHED_RUNS)
                .runs();
    }

    private Map<String, List<TestCase>> testsIn(RunSummary run) {
        return byRun.computeIfAbsent(run.id(), id -> {
            try {
                return finder.in(run);
            } catch (Refusal unreadable) {
                return Map.of();
            }
        });
    }

    private boolean testsTheSame(RunSummary other) {
        String commit = chosen.commit();
        String otherCommit = other.commit();
        return (commit == null
                        || otherCommit == null
                        || commit.startsWith(otherCommit)
                        || otherCommit.startsWith(commit))
                && agree(versionOf(chosen), versionOf(other))
                && agree(chosen.environment(), other.environment());
    }

    private static boolean agree(@Nullable String one, @Nullable String other) {
        return one == null || other == null || one.equals(other);
    }

    private static @Nullable String versionOf(RunSummary run) {
        return run.release() == null ? null : run.release().version();
    }

    private static boolean hasResult(TestCase test) {
        return test.outcome() == Outcome.PASSED
                || test.outcome() == Outcome.PASSED_ON_RETRY
                || test.outcome() == Outcome.FAILED;
    }
}
