package dev.runboard.eventmodel.merge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Weaves several sources' orders into one. A newcomer goes beside its neighbour in the source that brought it. */
final class Order {
    private static final class Place {
        final String key;
        Place before = this;
        Place after = this;

        Place(String key) {
            this.key = key;
        }
    }

    private final Place end = new Place("");
    private final Map<String, Place> places = new HashMap<>();

    void weave(List<String> keys) {
        Place next = keys.stream()
                .filter(places::containsKey)
                .findFirst()
                .map(places::get)
                .orElse(end);
        for (String key : keys) {
            Place known = places.get(key);
            next = (known == null ? insert(key, next) : known).after;
        }
    }

    /** For a source whose order means nothing. */
    void append(String key) {
        if (!places.containsKey(key)) {
            insert(key, end);
        }
    }

    private Place insert(String key, Place next) {
        Place place = new Place(key);
        place.before = next.before;
        place.after = next;
        next.before.after = place;
        next.before = place;
        places.put(key, place);
        return place;
    }

    List<String> keys() {
        return Stream.iterate(end.after, place -> place.after)
                .limit(places.size())
                .map(place -> place.key)
                .toList();
    }
}
