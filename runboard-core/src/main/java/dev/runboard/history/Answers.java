package dev.runboard.history;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.wire.FacetValues;
import dev.runboard.wire.ListCounts;
import dev.runboard.wire.RunFacets;
import dev.runboard.wire.RunPage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts what the index finds into the API's words. */
final class Answers {
    static final int MOST_VALUES = 100;

    private Answers() {}

    static RunPage page(HistoryIndex index, RunQuery query) {
        BitSet matching = index.matching(query);
        int ofAnyVersion = index.within(query.list, matching).cardinality();
        if (query.current) {
            matching.and(index.notOutdated());
        }
        BitSet found = index.within(query.list, matching);
        int total = found.cardinality();
        ListCounts lists = new ListCounts(
                matching.cardinality(),
                index.within(Worklist.FAILURES, matching).cardinality(),
                index.within(Worklist.UNREVIEWED, matching).cardinality(),
                index.within(Worklist.UNPUBLISHED, matching).cardinality());
        Integer lastOffset = null;
        String note = ofAnyVersion == 0 ? unknownValue(index, query) : null;
        if (query.offset > 0 && query.offset >= total) {
            int step = Math.max(1, query.limit);
            lastOffset = Math.max(0, total - 1) / step * step;
            note = requireNonNullElse(
                    note,
                    "Offset " + query.offset + " is past the end: " + total
                            + (total == 1 ? " run matches" : " runs match") + ". The last page is at offset "
                            + lastOffset + ".");
        }
        return new RunPage(
                total,
                index.page(found, query.order, query.offset, query.limit),
                lists,
                query.current ? Integer.valueOf(ofAnyVersion - total) : null,
                lastOffset,
                note);
    }

    /** A misspelt value would look just like a combination that no run has. */
    private static @Nullable String unknownValue(HistoryIndex index, RunQuery query) {
        for (Map.Entry<Facet, String> filter : query.filters.entrySet()) {
            Facet facet = filter.getKey();
            if (facet != Facet.STATUS
                    && index.passing(facet, Map.of(facet, filter.getValue())).isEmpty()) {
                return "No stored run has the " + facet.parameter() + " \"" + filter.getValue()
                        + "\". A filter takes a whole value; a search takes a part of one.";
            }
        }
        return null;
    }

    /** Of each filter the latest values: versions newest first, and the others by name. */
    static RunFacets facets(HistoryIndex index) {
        Map<String, FacetValues> facets = new LinkedHashMap<>();
        for (Facet facet : Facet.values()) {
            List<String> all = new ArrayList<>(facet == Facet.STATUS ? Facet.STATUSES : index.values(facet));
            int more = Math.max(0, all.size() - MOST_VALUES);
            List<String> latest = all.subList(more, all.size());
            if (facet == Facet.VERSION) {
                Collections.reverse(latest);
            } else if (facet != Facet.STATUS) {
                latest.sort(String.CASE_INSENSITIVE_ORDER);
            }
            facets.put(facet.parameter(), new FacetValues(List.copyOf(latest), more));
        }
        return new RunFacets(facets);
    }
}
