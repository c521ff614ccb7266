package dev.runboard.store;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Splits a stream into lines of bytes, without decoding them. */
final class Lines {
    /** Takes one line, without its line feed. The array is reused. */
    @FunctionalInterface
    interface Reader {
        void line(byte[] bytes, int offset, int length, long position, boolean terminated) throws IOException;
    }

    private Lines() {}

    /** @param from the position of the stream's first byte */
    static void read(InputStream in, long from, Reader reader) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long base = from;
        int filled = 0;
        for (int read; (read = in.read(buffer, filled, buffer.length - filled)) >= 0; ) {
            int start = 0;
            int end = filled + read;
            for (int at = lineFeed(buffer, filled, end); at < end; at = lineFeed(buffer, start, end)) {
                reader.line(buffer, start, at - start, base + start, true);
                start = at + 1;
            }
            filled += read - start;
            base += start;
            System.arraycopy(buffer, start, buffer, 0, filled);
            if (filled == buffer.length) {
                buffer = Arrays.copyOf(buffer, filled * 2);
            }
        }
        if (filled > 0) {
            reader.line(buffer, 0, filled, base, false);
        }
    }

    /** A loop with no call in it, which the JIT makes several times faster. Returns {@code end} if there is none. */
    private static int lineFeed(byte[] bytes, int from, int end) {
        for (int at = from; at < end; at++) {
            if (bytes[at] == '\n') {
                return at;
            }
        }
        return end;
    }
}
