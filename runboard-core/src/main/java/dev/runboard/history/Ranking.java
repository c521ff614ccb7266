package dev.runboard.history;

import dev.runboard.model.RunSummary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;

/** The slots of all runs in one order, kept sorted as runs come and go. */
final class Ranking {
    private final Comparator<RunSummary> order;
    private final IntFunction<RunSummary> runs;
    private int[] slots;
    private int size;

    Ranking(Order order, BitSet taken, IntFunction<RunSummary> runs) {
        this.order = order.comparator();
        this.runs = runs;
        slots = taken.stream()
                .boxed()
                .sorted(Comparator.comparing(runs::apply, this.order))
                .mapToInt(Integer::intValue)
                .toArray();
        size = slots.length;
    }

    void add(int slot) {
        int at = placeOf(runs.apply(slot));
        slots = size < slots.length ? slots : Arrays.copyOf(slots, 2 * size + 1);
        System.arraycopy(slots, at, slots, at + 1, size++ - at);
        slots[at] = slot;
    }

    /** The slot must still hold the summary that it was ranked by. */
    void remove(int slot) {
        int at = placeOf(runs.apply(slot));
        System.arraycopy(slots, at + 1, slots, at, --size - at);
    }

    private int placeOf(RunSummary run) {
        int low = 0;
        for (int high = size; low < high; ) {
            int middle = (low + high) >>> 1;
            if (order.compare(runs.apply(slots[middle]), run) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    List<RunSummary> page(BitSet wanted, int offset, int limit) {
        int length = Math.min(limit, wanted.cardinality() - offset);
        List<RunSummary> page = new ArrayList<>();
        for (int i = 0, passed = 0; page.size() < length; i++) {
            if (wanted.get(slots[i]) && passed++ >= offset) {
                page.add(runs.apply(slots[i]));
            }
        }
        return page;
    }
}
