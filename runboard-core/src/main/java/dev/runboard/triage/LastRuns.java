package dev.runboard.triage;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.catalog.Catalog;
import dev.runboard.model.Outcome;
import dev.runboard.model.Required;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Runs;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.store.JsonDocuments;
import dev.runboard.store.Store;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.LastRun;
import dev.runboard.wire.LastRunList;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** Each scenario's latest result. A run is read once, and what it said is kept across restarts. */
public final class LastRuns {
    private static final String NAME = "last-runs";
    private static final int RUNS_PER_ANSWER = 200;

    /** Over its variants, the worst outcome speaks for a scenario. */
    private static final List<Outcome> WORST_LAST =
            List.of(Outcome.SKIPPED, Outcome.PASSED, Outcome.PASSED_ON_RETRY, Outcome.FAILED);

    /** A total order, so that an answer does not depend on the order in which a replica read the runs. */
    private static final Comparator<LastRun> BY_TIME =
            Comparator.comparingLong(LastRun::at).thenComparing(LastRun::run).thenComparingLong(LastRun::test);

    private static final Comparator<LastRun> WORST = Comparator.comparingInt(
                    (LastRun result) -> WORST_LAST.indexOf(result.outcome()))
            .thenComparing(BY_TIME);

    /** A skip says nothing of the scenario, so it stands only where there is no other result. */
    private static final Comparator<LastRun> LATEST = Comparator.comparing(
                    (LastRun result) -> result.outcome() != Outcome.SKIPPED)
            .thenComparing(BY_TIME);

    private record Kept(List<String> read, List<LastRun> results) {
        Kept {
            read = Required.list("read", read);
            results = Required.list("results", results);
        }
    }

    private final Runs runs;
    private final Catalog catalog;
    private final JsonDocuments cache;
    private final Set<String> read = new HashSet<>();
    private final Map<TestKey, LastRun> byTest = new HashMap<>();
    private boolean loaded;

    public LastRuns(Runs runs, Catalog catalog, Store store) {
        this.catalog = catalog;
        this.runs = runs;
        this.cache = new JsonDocuments(store.localDocuments("cache"), 1);
    }

    public synchronized LastRunList current() {
        load();
        List<RunSummary> stored = runs.newest(run -> run.catalogued() && !run.live(), 0, Integer.MAX_VALUE)
                .runs();
        Set<String> ids = stored.stream().map(RunSummary::id).collect(Collectors.toSet());
        read.retainAll(ids);
        for (LastRun gone : List.copyOf(byTest.values())) {
            if (!ids.contains(gone.run())) {
                // An earlier run may hold what is the latest result now.
                byTest.remove(keyOf(gone));
                stored.stream().filter(run -> run.openedAt() <= gone.at()).forEach(run -> read.remove(run.id()));
            }
        }
        List<RunSummary> unread =
                stored.stream().filter(run -> !read.contains(run.id())).toList();
        long taken =
                unread.stream().limit(RUNS_PER_ANSWER).takeWhile(this::read).count();
        if (taken > 0) {
            try {
                cache.write(NAME, new Kept(List.copyOf(read), List.copyOf(byTest.values())));
            } catch (IOException e) {
                Notices.LOG.log(System.Logger.Level.DEBUG, "The latest results are kept in memory only", e);
            }
        }
        Map<String, LastRun> byScenario = new TreeMap<>();
        byTest.values().stream()
                .filter(this::isStillDeclared)
                .forEach(result -> byScenario.merge(result.scenario(), result, BinaryOperator.maxBy(WORST)));
        return new LastRunList(List.copyOf(byScenario.values()), unread.size() > taken);
    }

    /** A variant that was taken out can never pass again, so it must not speak for its scenario. */
    private boolean isStillDeclared(LastRun result) {
        List<DefinedScenario> tests = catalog.casesOf(result.scenario());
        return tests.isEmpty() || tests.stream().anyMatch(test -> Objects.equals(test.variant(), result.variant()));
    }

    private static TestKey keyOf(LastRun result) {
        return new TestKey(result.scenario(), result.variant(), null);
    }

    private void load() {
        try {
            Kept kept = loaded ? null : cache.read(NAME, Kept.class);
            if (kept != null) {
                read.addAll(kept.read());
                kept.results().forEach(result -> byTest.put(keyOf(result), result));
            }
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The latest results are read from the runs again", e);
        }
        loaded = true;
    }

    /** False if the store is away. */
    private boolean read(RunSummary run) {
        try {
            runs.view(run.id()).forEachTest(WORST_LAST::contains, test -> {
                long at = requireNonNullElse(test.endedAt(), run.openedAt());
                LastRun result = new LastRun(test.identity(), test.variant(), test.outcome(), run.id(), test.id(), at);
                byTest.merge(keyOf(result), result, BinaryOperator.maxBy(LATEST));
            });
        } catch (Refusal e) {
            if (e.isOutage()) {
                return false;
            }
            Notices.LOG.log(System.Logger.Level.DEBUG, "Run " + run.id() + " gives no latest results", e);
        }
        read.add(run.id());
        return true;
    }
}
