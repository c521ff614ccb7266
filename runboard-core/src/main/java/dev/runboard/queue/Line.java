package dev.runboard.queue;

import dev.runboard.queue.Place.Needs;
import dev.runboard.queue.Place.Phase;
import dev.runboard.queue.Place.Terms;
import dev.runboard.wire.Stopped;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The places of one environment in the order in which they came, whoever holds them. It is not thread-safe. */
final class Line {
    private final Map<String, Place> places = new LinkedHashMap<>();
    private final Map<String, Comeback> added = new HashMap<>();

    Line(List<Place> inOrder) {
        inOrder.forEach(this::put);
    }

    /** Takes the last place for a run that is about to be opened. */
    void add(String run, Terms terms, Comeback comeback, String holder, @Nullable String holderName) {
        long last = places.values().stream().mapToLong(Place::order).max().orElse(0);
        put(new Place(run, last + 1, terms, Phase.OPENING, Needs.UNPREPARED, holder, holderName, null));
        added.put(run, comeback);
    }

    /** The comebacks of the runs that were added to this copy. */
    Map<String, Comeback> added() {
        return added;
    }

    void put(Place place) {
        places.put(place.run(), place);
    }

    /** Does nothing if the run has no place. */
    void change(String run, UnaryOperator<Place> change) {
        places.computeIfPresent(run, (id, place) -> change.apply(place));
    }

    void remove(String run) {
        places.remove(run);
    }

    /** A copy, first come first. */
    List<Place> places() {
        return List.copyOf(places.values());
    }

    /** Cancels what the stop covers, among those seen if any are given. */
    Stopped stop(Stop stop, @Nullable Collection<String> seen, @Nullable String user) {
        List<String> cancelled = new ArrayList<>();
        List<String> unseen = new ArrayList<>();
        List<String> started = new ArrayList<>();
        for (Place place : places().stream().filter(Place::cancellable).toList()) {
            String id = place.run();
            boolean covered = stop.covers(place.waiting());
            if (covered && (seen == null || seen.contains(id))) {
                put(place.cancelled(stop.reason(user)));
                cancelled.add(id);
            } else if (covered) {
                unseen.add(id);
            } else if (place.executing() && seen != null && seen.contains(id)) {
                started.add(id);
            }
        }
        return new Stopped(cancelled.size(), cancelled, unseen, started);
    }
}
