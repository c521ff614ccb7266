package dev.runboard.reducer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Nodes by their publisher's own id. Publishers count upwards, and as long as they skip nothing it needs no hash table. */
final class ByNumber<T extends Node> {
    private final PagedList<T> nodes = new PagedList<>();
    private long firstNumber;
    private int consecutive;
    private @Nullable Map<Long, T> others;

    @Nullable
    T get(long number) {
        long place = number - firstNumber;
        if (place >= 0 && place < consecutive) {
            return nodes.get((int) place);
        }
        return others == null ? null : others.get(number);
    }

    @Nullable
    T getIfAny(@Nullable Long number) {
        return number == null ? null : get(number);
    }

    /** The number must be new. */
    void put(long number, T node) {
        if (nodes.isEmpty()) {
            firstNumber = number;
        }
        if (others == null && number - firstNumber == consecutive) {
            consecutive++;
        } else {
            others = others == null ? new HashMap<>() : others;
            others.put(number, node);
        }
        nodes.add(node);
    }

    /** In the order in which they were put. */
    List<T> all() {
        return nodes;
    }
}
