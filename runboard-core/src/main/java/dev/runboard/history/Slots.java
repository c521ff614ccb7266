package dev.runboard.history;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The places in the index of the runs that share something: a short list while they are few, as most sets stay. */
final class Slots {
    private static final int MOST_LISTED = 32;

    private int[] few = new int[1];
    private @Nullable BitSet many;
    private int size;

    /** The slot must not be in the set. */
    void add(int slot) {
        if (many == null && size == MOST_LISTED) {
            BitSet bits = new BitSet();
            addTo(bits);
            many = bits;
        }
        if (many != null) {
            many.set(slot);
        } else {
            few = size < few.length ? few : Arrays.copyOf(few, 2 * size);
            few[size] = slot;
        }
        size++;
    }

    /** Returns whether the set is empty now. */
    boolean remove(int slot) {
        if (many == null) {
            for (int i = 0; i < size; i++) {
                if (few[i] == slot) {
                    few[i] = few[--size];
                    break;
                }
            }
        } else if (many.get(slot)) {
            many.clear(slot);
            size--;
        }
        return size == 0;
    }

    void addTo(BitSet target) {
        if (many != null) {
            target.or(many);
            return;
        }
        for (int i = 0; i < size; i++) {
            target.set(few[i]);
        }
    }
}
