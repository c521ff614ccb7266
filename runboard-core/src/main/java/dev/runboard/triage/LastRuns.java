package dev.runboard.triage;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Outcome;
import dev.runboard.model.Required;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.runs.Runs;
import dev.runboard.store.DataFolder;
import dev.runboard.store.JsonFolder;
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
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** Each scenario's latest result. A run is read once, and what it said is kept across restarts. */
public final class LastRuns {
    private static final String NAME = "last-runs";
    private static final int RUNS_PER_ANSWER = 200;

    /** Over one run's variants, the worst outcome speaks for a scenario. */
    private static final List<Outcome> WORST_LAST =
            List.of(Outcome.SKIPPED, Outcome.PASSED, Outcome.PASSED_ON_RETRY, Outcome.FAILED);

    /** A skip says nothing of the scenario, so it stands only where there is no other result. */
    private static final Comparator<LastRun> LATEST = Comparator.comparing(
                    (LastRun result) -> result.outcome() != Outcome.SKIPPED)
            .thenComparingLong(LastRun::at);

    private record Kept(List<String> read, List<LastRun> results) {
        Kept {
            read = Required.list("read", read);
            results = Required.list("results", results);
        }
    }

    private final Runs runs;
    private final JsonFolder cache;
    private final Set<String> read = new HashSet<>();
    private final Map<String, LastRun> byScenario = new TreeMap<>();
    private boolean loaded;

    public LastRuns(Runs runs, DataFolder folder) {
        this.runs = runs;
        this.cache = new JsonFolder(folder, "cache", 1);
    }

    public synchronized LastRunList current() {
        load();
        List<RunSummary> stored = runs.search("", run -> run.catalogued() && !run.live(), 0, Integer.MAX_VALUE)
                .runs();
        Set<String> ids = stored.stream().map(RunSummary::id).collect(Collectors.toSet());
        read.retainAll(ids);
        byScenario.values().removeIf(result -> !ids.contains(result.run()));
        List<RunSummary> unread =
                stored.stream().filter(run -> !read.contains(run.id())).toList();
        unread.stream().limit(RUNS_PER_ANSWER).forEach(this::read);
        List<LastRun> results = List.copyOf(byScenario.values());
        if (!unread.isEmpty()) {
            try {
                cache.write(NAME, new Kept(List.copyOf(read), results));
            } catch (IOException e) {
                Notices.LOG.log(System.Logger.Level.DEBUG, "The latest results are kept in memory only", e);
            }
        }
        return new LastRunList(results, unread.size() > RUNS_PER_ANSWER);
    }

    private void load() {
        try {
            Kept kept = loaded ? null : cache.read(NAME, Kept.class);
            if (kept != null) {
                read.addAll(kept.read());
                kept.results().forEach(result -> byScenario.put(result.scenario(), result));
            }
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The latest results are read from the runs again", e);
        }
        loaded = true;
    }

    private void read(RunSummary run) {
        read.add(run.id());
        Map<String, LastRun> its = new HashMap<>();
        try {
            runs.view(run.id()).forEachChunk(chunk -> {
                for (TestCase test : chunk.tests().rows(WORST_LAST::contains)) {
                    long at = requireNonNullElse(test.endedAt(), run.openedAt());
                    its.merge(
                            test.identity(),
                            new LastRun(test.identity(), test.outcome(), run.id(), test.id(), at),
                            BinaryOperator.maxBy(
                                    Comparator.comparingInt(result -> WORST_LAST.indexOf(result.outcome()))));
                }
            });
        } catch (Refusal e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Run " + run.id() + " gives no latest results", e);
        }
        its.forEach((scenario, result) -> byScenario.merge(scenario, result, BinaryOperator.maxBy(LATEST)));
    }
}
