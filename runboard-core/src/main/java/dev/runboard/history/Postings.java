package dev.runboard.history;

import static java.util.Objects.requireNonNullElse;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** For each value, the runs that have it. A value that no run has is forgotten. */
final class Postings<K> {
    /** The value that was added last comes last. */
    private final Map<K, Slots> slots = new LinkedHashMap<>();

    void add(K value, int slot) {
        Slots known = requireNonNullElse(slots.remove(value), new Slots());
        known.add(slot);
        slots.put(value, known);
    }

    void remove(K value, int slot) {
        Slots known = slots.get(value);
        if (known != null && known.remove(slot)) {
            slots.remove(value);
        }
    }

    void addTo(BitSet target, @Nullable K value) {
        Slots known = slots.get(value);
        if (known != null) {
            known.addTo(target);
        }
    }

    void removeFromAll(int slot) {
        slots.values().removeIf(known -> known.remove(slot));
    }

    Set<K> values() {
        return slots.keySet();
    }
}
