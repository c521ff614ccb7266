package dev.runboard.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/** Bytes on their way to a log. Unlike a stream it takes no lock, and makes no string of a number. */
public final class LineBuffer {
    private static final int MOST_DIGITS = 19;

    private byte[] bytes;
    private int size;

    public LineBuffer(int expected) {
        bytes = new byte[expected];
    }

    public int size() {
        return size;
    }

    LineBuffer add(byte[] more) {
        makeRoom(more.length);
        System.arraycopy(more, 0, bytes, size, more.length);
        size += more.length;
        return this;
    }

    LineBuffer add(long number) {
        if (number < 0) {
            return add(Long.toString(number).getBytes(UTF_8));
        }
        int digits = 1;
        for (long power = 10; digits < MOST_DIGITS && number >= power; power *= 10) {
            digits++;
        }
        makeRoom(digits);
        long rest = number;
        for (int at = size + digits - 1; at >= size; at--, rest /= 10) {
            bytes[at] = (byte) ('0' + rest % 10);
        }
        size += digits;
        return this;
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * bytes.length));
        }
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }

    /** Returns what it holds, and is empty again. */
    public byte[] take() {
        byte[] taken = toArray();
        size = 0;
        return taken;
    }

    public void writeTo(DataOutput out) throws IOException {
        out.write(bytes, 0, size);
    }
}
