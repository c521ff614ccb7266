package dev.runboard.system.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;

/** One file or row of a store. */
@SuppressWarnings("ArrayRecordComponent")
record Stored(String kind, String name, byte[] content, Overwrite overwrite) {
    interface Overwrite {
        void with(byte[] content) throws IOException;
    }

    boolean mentions(String text) {
        return name.contains(text) || new String(content, UTF_8).contains(text);
    }

    /** Zeroes twenty bytes in the middle, as a bad sector would; an empty one gains them. */
    void damage() throws IOException {
        byte[] damaged = Arrays.copyOf(content, Math.max(content.length, 40));
        Arrays.fill(damaged, damaged.length / 2, damaged.length / 2 + 20, (byte) 0);
        overwrite.with(damaged);
    }
}
