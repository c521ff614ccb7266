package dev.runboard.store.files;

import dev.runboard.store.LineBuffer;
import dev.runboard.store.LogBytes;
import dev.runboard.store.LogMoved;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A log in a file. An append has reached the operating system when it returns, so it survives the death of the process.
 * It avoids channels, which close for good when a thread that uses them is interrupted, as a cancelled step is.
 */
final class LogFile implements LogBytes {
    /** What must happen before the log grows. */
    @FunctionalInterface
    interface Preparation {
        void run() throws IOException;
    }

    private final String id;
    private final Path file;
    private final Preparation beforeGrowing;
    private @Nullable RandomAccessFile writer;

    /** Whether a failed append may have left whole lines, which are nobody else's. */
    private boolean spoilt;

    LogFile(String id, Path file, Preparation beforeGrowing) {
        this.id = id;
        this.file = file;
        this.beforeGrowing = beforeGrowing;
    }

    @Override
    public long size() {
        return file.toFile().length();
    }

    /** Where the last whole line ends. Half a line, left by a crash or a full disk, does not count. */
    long end() throws IOException {
        if (!Files.exists(file)) {
            return 0;
        }
        try (RandomAccessFile log = new RandomAccessFile(file.toFile(), "r")) {
            byte[] block = new byte[1 << 10];
            for (long to = log.length(); to > 0; to -= block.length) {
                int length = (int) Math.min(to, block.length);
                log.seek(to - length);
                log.readFully(block, 0, length);
                for (int at = length; at > 0; at--) {
                    if (block[at - 1] == '\n') {
                        return to - length + at;
                    }
                }
            }
            return 0;
        }
    }

    @Override
    public InputStream from(long position) throws IOException {
        if (!Files.exists(file)) {
            return InputStream.nullInputStream();
        }
        InputStream in = new FileInputStream(file.toFile());
        try {
            in.skipNBytes(position);
            return in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    @Override
    public List<byte[]> slices(long[] places) throws IOException {
        List<byte[]> slices = new ArrayList<>(places.length / 2);
        try (InputStream in = new BufferedInputStream(new FileInputStream(file.toFile()), 1 << 15)) {
            for (int i = 0; i < places.length; i += 2) {
                in.skipNBytes(places[i]);
                byte[] slice = in.readNBytes((int) places[i + 1]);
                if (slice.length < places[i + 1]) {
                    throw new EOFException("The log of run " + id + " is shorter than it was");
                }
                slices.add(slice);
            }
        }
        return slices;
    }

    @Override
    public void append(long end, LineBuffer lines) throws IOException {
        RandomAccessFile log =
                writer != null && writer.length() == end && writer.getFilePointer() == end ? writer : openAt(end);
        beforeGrowing.run();
        try {
            lines.writeTo(log);
        } catch (IOException e) {
            spoilt = true;
            writer = null;
            try (log) {
                cut(log, end);
            } catch (IOException again) {
                e.addSuppressed(again);
            }
            throw e;
        }
    }

    private RandomAccessFile openAt(long end) throws IOException {
        release();
        if (!spoilt && end() != end) {
            throw new LogMoved(id, end);
        }
        RandomAccessFile log = new RandomAccessFile(file.toFile(), "rw");
        writer = log;
        cut(log, end);
        return log;
    }

    private void cut(RandomAccessFile log, long end) throws IOException {
        log.setLength(end);
        log.seek(end);
        spoilt = false;
    }

    @Override
    public void release() throws IOException {
        RandomAccessFile open = writer;
        writer = null;
        if (open != null) {
            open.close();
        }
    }
}
