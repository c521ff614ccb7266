package dev.runboard.trends;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.RunSummary;
import dev.runboard.runs.Suite;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** The finished runs by suite, and the segments that have their results. {@link ResultIndex} guards it. */
final class Holdings {
    final List<Segment> segments = new ArrayList<>();

    /** The runs that no segment has yet. */
    final Map<String, IndexedRun> unread = new LinkedHashMap<>();

    /** Grows with every change of an answer. */
    long version;

    private final Map<String, IndexedRun> runs = new HashMap<>();
    private final Map<Suite, NavigableSet<IndexedRun>> suites = new HashMap<>();

    /**
     * Takes in how runs stand now.
     *
     * @param finished gives nothing for a run that is live or deleted
     */
    void update(Collection<String> ids, Function<String, Optional<RunSummary>> finished) {
        Set<String> gone = new HashSet<>();
        for (String id : ids) {
            IndexedRun before = runs.get(id);
            IndexedRun now = finished.apply(id).map(IndexedRun::of).orElse(null);
            if (before != null && now != null && before.stamp() == now.stamp()) {
                continue;
            }
            version++;
            if (before != null) {
                remove(before);
                gone.add(id);
            }
            if (now != null) {
                runs.put(id, now);
                unread.put(id, now);
                suites.computeIfAbsent(now.suite(), suite -> new TreeSet<>(IndexedRun.NEWEST_FIRST))
                        .add(now);
            }
        }
        if (!gone.isEmpty()) {
            segments.forEach(segment -> segment.forget(gone));
        }
    }

    private void remove(IndexedRun run) {
        runs.remove(run.id());
        unread.remove(run.id());
        Set<IndexedRun> ofSuite = requireNonNull(suites.get(run.suite()));
        ofSuite.remove(run);
        if (ofSuite.isEmpty()) {
            suites.remove(run.suite());
        }
    }

    void add(Segment segment) {
        segments.add(segment);
        segment.runs().forEach(run -> unread.remove(run.id()));
        version++;
    }

    /** Its runs are unread again. */
    void remove(Segment segment) {
        if (segments.remove(segment)) {
            segment.runs().forEach(run -> unread.put(run.id(), run));
            version++;
        }
    }

    /** Whether a segment has its results, as it stands now. */
    boolean hasRead(RunSummary run) {
        IndexedRun known = runs.get(run.id());
        return known != null && known.stamp() == IndexedRun.stampOf(run) && !unread.containsKey(run.id());
    }

    List<Suite> suitesIn(Scope scope) {
        return suites.keySet().stream().filter(scope::has).toList();
    }

    Collection<IndexedRun> newestFirst(Suite suite) {
        return requireNonNull(suites.get(suite));
    }

    List<Track> find(Suite suite, String identity) throws IOException {
        Place place = new Place(Place.nameOf(suite), identity);
        List<Track> tracks = new ArrayList<>();
        for (Segment segment : segments) {
            tracks.addAll(segment.find(place));
        }
        return tracks;
    }
}
