package dev.runboard.reducer;

import java.util.Arrays;
import java.util.stream.LongStream;

/** For each event, the one before it of the same test: four bytes an event let a test's detail be read back alone. */
final class EventLinks {
    private int[] previous = new int[64];

    void link(long seq, long before) {
        if (seq >= previous.length) {
            previous = Arrays.copyOf(previous, Math.toIntExact(seq * 2));
        }
        previous[(int) seq] = (int) before;
    }

    LongStream chainEndingAt(long last) {
        return LongStream.iterate(last, seq -> seq > 0, seq -> previous[(int) seq]);
    }
}
