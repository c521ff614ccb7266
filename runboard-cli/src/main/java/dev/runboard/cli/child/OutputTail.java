package dev.runboard.cli.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.threads.Daemons;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads a stream to its end, so that its writer never blocks, and keeps only the last of it. */
public final class OutputTail {
    private static final int KEPT_BYTES = 8192;
    private static final int LAST_WORDS_MILLIS = 1_000;

    private final byte[] ring = new byte[KEPT_BYTES];
    private final Thread reader;
    private long written;

    public OutputTail(InputStream stream) {
        reader = new Daemons("output", OutputTail.class.getClassLoader()).newThread(() -> drain(stream));
        reader.start();
    }

    private void drain(InputStream stream) {
        byte[] buffer = new byte[KEPT_BYTES];
        try (stream) {
            for (int count; (count = stream.read(buffer)) >= 0; ) {
                keep(buffer, count);
            }
        } catch (IOException closed) {
            // Its process has ended.
        }
    }

    private synchronized void keep(byte[] bytes, int count) {
        int at = (int) (written % KEPT_BYTES);
        int untilEnd = Math.min(count, KEPT_BYTES - at);
        System.arraycopy(bytes, 0, ring, at, untilEnd);
        System.arraycopy(bytes, untilEnd, ring, 0, count - untilEnd);
        written += count;
    }

    public synchronized void forget() {
        written = 0;
    }

    /** For a process that has ended. It begins with a whole line, unless there is only a part of one. */
    public String lastWords() {
        try {
            reader.join(LAST_WORDS_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return text().stripTrailing();
    }

    private synchronized String text() {
        if (written <= KEPT_BYTES) {
            return new String(ring, 0, (int) written, UTF_8);
        }
        int at = (int) (written % KEPT_BYTES);
        byte[] inOrder = Arrays.copyOfRange(ring, at, at + KEPT_BYTES);
        System.arraycopy(ring, 0, inOrder, KEPT_BYTES - at, at);
        String text = new String(inOrder, UTF_8).stripTrailing();
        return text.substring(text.indexOf('\n') + 1);
    }
}
