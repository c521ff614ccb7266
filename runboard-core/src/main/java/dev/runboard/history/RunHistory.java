package dev.runboard.history;

import dev.runboard.model.RunContents.Member;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Runs;
import dev.runboard.runs.Suite;
import dev.runboard.trends.Trends;
import dev.runboard.wire.RunFacets;
import dev.runboard.wire.RunPage;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Answers questions about all stored runs. The index is built for the first question, and each later one first takes in
 * the runs that have changed, so appending never waits for it. It must not be asked under a run's lock.
 */
public final class RunHistory {
    /** The filter bar only suggests values, so it goes without those of the oldest runs sooner than wait. */
    private static final Duration SUGGESTING = Duration.ofSeconds(2);

    private final Runs runs;
    private final LargeRuns large;
    private final HistoryIndex index = new HistoryIndex();
    /** Held while a filter reads files, which the questions that do not need them should not wait for. */
    private final Object reading = new Object();

    private final ChangedIds changed = new ChangedIds();
    private boolean watching;

    public RunHistory(Runs runs, Trends trends) {
        this.runs = runs;
        large = new LargeRuns(runs, trends);
    }

    public RunPage find(RunQuery query) {
        catchUp();
        Map<String, List<Member>> ofLargeRuns = Map.of();
        if (query.needsContents()) {
            synchronized (reading) {
                readContents(false, () -> false);
                ofLargeRuns = large.contents(
                        largeRuns(), query.filters.get(Facet.SCENARIO), query.filters.get(Facet.VARIANT));
            }
        } else if (!query.words.isEmpty()) {
            readContents(true, () -> false);
        }
        synchronized (this) {
            index.assume(ofLargeRuns);
            return Answers.page(index, query);
        }
    }

    private synchronized List<RunSummary> largeRuns() {
        return index.largeRuns();
    }

    public RunFacets facets() {
        catchUp();
        long began = System.nanoTime();
        readContents(true, () -> System.nanoTime() - began > SUGGESTING.toNanos());
        synchronized (this) {
            return Answers.facets(index);
        }
    }

    /** It has a lock of its own, since the feed must not wait for a question. */
    private static final class ChangedIds {
        private Set<String> ids = new LinkedHashSet<>();

        synchronized void add(String id) {
            ids.add(id);
        }

        synchronized Set<String> take() {
            Set<String> taken = ids;
            ids = new LinkedHashSet<>();
            return taken;
        }
    }

    private synchronized void catchUp() {
        if (!watching) {
            watching = true;
            runs.watch(change -> changed.add(change.run().id()));
        }
        // In this order, so that a run which ends in between is in one of the two.
        List<String> live = runs.live().stream().map(RunSummary::id).toList();
        Set<String> ids = changed.take();
        ids.addAll(live);
        for (String id : ids) {
            runs.find(id).ifPresentOrElse(index::put, () -> index.remove(id));
        }
    }

    private void readContents(boolean cataloguedOnly, BooleanSupplier enough) {
        List<RunSummary> lacking;
        synchronized (this) {
            lacking = index.lackingContents(cataloguedOnly);
        }
        for (RunSummary run : lacking.stream().sorted(Suite.LATEST_FIRST).toList()) {
            if (enough.getAsBoolean()) {
                return;
            }
            List<Member> contents = runs.contents().of(run);
            synchronized (this) {
                index.add(run, contents);
            }
        }
    }
}
