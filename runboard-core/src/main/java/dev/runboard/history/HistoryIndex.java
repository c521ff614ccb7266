package dev.runboard.history;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.RunContents;
import dev.runboard.model.RunContents.Member;
import dev.runboard.model.RunSummary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each run a slot, and keeps for every value, word and worklist the set of slots that it holds for. A query is
 * then a few operations on bit sets, and a walk along one order until its page is full. It is for one thread at a time.
 */
final class HistoryIndex {
    private final Map<String, Integer> slots = new HashMap<>();
    private final List<@Nullable RunSummary> runs = new ArrayList<>();
    private final BitSet taken = new BitSet();
    private final BitSet live = new BitSet();
    private final BitSet tooLarge = new BitSet();
    private final Map<Facet, Postings<String>> facets = new EnumMap<>(Facet.class);
    private final Map<Worklist, BitSet> lists = new EnumMap<>(Worklist.class);
    private final Map<Order, Ranking> rankings = new HashMap<>();
    private final TextIndex text = new TextIndex();
    // Apart, so that ids lie side by side.
    private final TextIndex ids = new TextIndex();
    private final CurrentVersions versions = new CurrentVersions();
    // Apart, so that the filter bar can offer the catalog's scenarios without reading what any other run contains.
    private final ContentsIndex scenarios = new ContentsIndex();
    private final ContentsIndex tests = new ContentsIndex();
    /** Holds only what the present question asks of the large runs. */
    private ContentsIndex large = new ContentsIndex();

    void put(RunSummary run) {
        int slot = slots.computeIfAbsent(run.id(), id -> taken.nextClearBit(0));
        if (slot == runs.size()) {
            runs.add(null);
        }
        RunSummary before = runs.get(slot);
        if (run.equals(before)) {
            return;
        }
        if (before != null) {
            unlist(before, slot);
        }
        if (before == null || !haveSameContents(before, run)) {
            (run.catalogued() ? tests : scenarios).forget(slot);
            contentsOf(run).expect(slot);
        }
        list(run, slot);
    }

    /** A run's tests are only ever added to. An id may be used again once its run has been deleted. */
    private static boolean haveSameContents(RunSummary one, RunSummary other) {
        return one.openedAt() == other.openedAt()
                && one.counts().total() == other.counts().total();
    }

    void remove(String id) {
        Integer slot = slots.remove(id);
        if (slot != null) {
            contentsOf(runAt(slot)).forget(slot);
            unlist(runAt(slot), slot);
        }
    }

    private void list(RunSummary run, int slot) {
        runs.set(slot, run);
        taken.set(slot);
        live.set(slot, run.live());
        tooLarge.set(slot, !RunContents.areKeptFor(run));
        forEachValue(run, (postings, value) -> postings.add(value, slot));
        for (Worklist list : Worklist.values()) {
            slotsOf(list).set(slot, list.has(run));
        }
        text.add(Words.of(run), slot);
        ids.add(Words.of(run.id()), slot);
        versions.add(run, slot);
        rankings.values().forEach(ranking -> ranking.add(slot));
    }

    private void unlist(RunSummary run, int slot) {
        rankings.values().forEach(ranking -> ranking.remove(slot));
        versions.remove(run, slot);
        text.remove(Words.of(run), slot);
        ids.remove(Words.of(run.id()), slot);
        lists.values().forEach(list -> list.clear(slot));
        forEachValue(run, (postings, value) -> postings.remove(value, slot));
        live.clear(slot);
        tooLarge.clear(slot);
        taken.clear(slot);
        runs.set(slot, null);
    }

    private void forEachValue(RunSummary run, BiConsumer<Postings<String>, String> action) {
        for (Facet facet : Facet.values()) {
            String value = facet.valueOf(run);
            if (value != null) {
                action.accept(postingsOf(facet), value);
            }
        }
    }

    /** The runs whose contents {@link #add} has yet to be given. */
    List<RunSummary> lackingContents(boolean cataloguedOnly) {
        return IntStream.concat(scenarios.wanted(), cataloguedOnly ? IntStream.empty() : tests.wanted())
                .mapToObj(this::runAt)
                .toList();
    }

    /** Passed over if the run has gone or grown since it was asked for. */
    void add(RunSummary run, List<Member> contents) {
        Integer slot = slots.get(run.id());
        if (slot != null && haveSameContents(runAt(slot), run)) {
            contentsOf(run).add(slot, contents);
        }
    }

    List<RunSummary> largeRuns() {
        return tooLarge.stream().mapToObj(this::runAt).toList();
    }

    /** For the next question, by run id. */
    void assume(Map<String, List<Member>> ofLargeRuns) {
        large = new ContentsIndex();
        ofLargeRuns.forEach((id, contents) -> {
            Integer slot = slots.get(id);
            if (slot != null) {
                large.add(slot, contents);
            }
        });
    }

    /** The runs that pass the query's search and filters. */
    BitSet matching(RunQuery query) {
        BitSet found = (BitSet) taken.clone();
        query.filters.keySet().forEach(facet -> found.and(passing(facet, query.filters)));
        for (String word : query.words) {
            BitSet having = text.find(word);
            having.or(ids.find(word));
            scenarios.addHaving(having, word);
            found.and(having);
        }
        return found;
    }

    BitSet passing(Facet facet, Map<Facet, String> filters) {
        BitSet found = new BitSet();
        String value = filters.get(facet);
        postingsOf(facet).addTo(found, value);
        if (facet == Facet.STATUS && Facet.LIVE.equals(value)) {
            found.or(live);
        } else if (facet == Facet.SCENARIO || facet == Facet.VARIANT) {
            for (ContentsIndex contents : List.of(scenarios, tests, large)) {
                contents.addTo(found, filters.get(Facet.SCENARIO), filters.get(Facet.VARIANT));
            }
        }
        return found;
    }

    BitSet notOutdated() {
        return versions.notOutdated();
    }

    BitSet within(Worklist list, BitSet some) {
        BitSet found = (BitSet) some.clone();
        found.and(slotsOf(list));
        return found;
    }

    List<RunSummary> page(BitSet wanted, Order order, int offset, int limit) {
        return rankings.computeIfAbsent(order, key -> new Ranking(key, taken, this::runAt))
                .page(wanted, offset, limit);
    }

    /** The one that was seen last comes last. */
    Set<String> values(Facet facet) {
        Set<String> values = new LinkedHashSet<>(postingsOf(facet).values());
        values.addAll(scenarios.values(facet));
        return values;
    }

    private RunSummary runAt(int slot) {
        return requireNonNull(runs.get(slot));
    }

    private ContentsIndex contentsOf(RunSummary run) {
        return run.catalogued() ? scenarios : tests;
    }

    private Postings<String> postingsOf(Facet facet) {
        return facets.computeIfAbsent(facet, key -> new Postings<>());
    }

    private BitSet slotsOf(Worklist list) {
        return lists.computeIfAbsent(list, key -> new BitSet());
    }
}
