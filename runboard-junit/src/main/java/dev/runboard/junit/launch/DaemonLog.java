package dev.runboard.junit.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Optional;

/** A daemon tells its workers nothing that marks one build, but it logs each request as it takes it. */
final class DaemonLog {
    private static final int BLOCK = 256 * 1024;

    private DaemonLog() {}

    /** Where the last such text begins in the log. Nothing else of the log is kept. */
    static Optional<Long> latest(Path log, String text) {
        try (RandomAccessFile file = new RandomAccessFile(log.toFile(), "r")) {
            long length = file.length();
            for (long end = length; end > 0; end -= BLOCK) {
                long start = Math.max(0, end - BLOCK);
                byte[] block = new byte[(int) (Math.min(length, end + text.length()) - start)];
                file.seek(start);
                file.readFully(block);
                int found = new String(block, ISO_8859_1).lastIndexOf(text);
                if (found >= 0) {
                    return Optional.of(start + found);
                }
            }
            return Optional.empty();
        } catch (IOException noLog) {
            return Optional.empty();
        }
    }
}
