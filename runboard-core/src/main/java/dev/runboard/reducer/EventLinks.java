package dev.runboard.reducer;

import java.util.Arrays;

/** For each event, the one before it of the same test: four bytes an event let a test's detail be read back alone. */
final class EventLinks {
    private int[] previous = new int[64];

    void link(long seq, long before) {
        if (seq >= previous.length) {
            previous = Arrays.copyOf(previous, Math.toIntExact(seq * 2));
        }
        previous[(int) seq] = (int) before;
    }

    /** The events of the two chains that end at these, in order. */
    long[] merged(long last, long otherLast) {
        long[] seqs = new long[lengthOf(last) + lengthOf(otherLast)];
        long one = last;
        long other = otherLast;
        for (int at = seqs.length - 1; at >= 0; at--) {
            if (one > other) {
                seqs[at] = one;
                one = previous[(int) one];
            } else {
                seqs[at] = other;
                other = previous[(int) other];
            }
        }
        return seqs;
    }

    private int lengthOf(long last) {
        int length = 0;
        for (long seq = last; seq > 0; seq = previous[(int) seq]) {
            length++;
        }
        return length;
    }
}
