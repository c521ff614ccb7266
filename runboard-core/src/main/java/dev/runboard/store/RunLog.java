package dev.runboard.store;

import dev.runboard.event.Envelope;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One run's log file, and where each event lies in it. An append has reached the operating system when it returns, so
 * it survives the death of the process. It is not thread-safe.
 *
 * <p>It avoids channels, which close for good when a thread that uses them is interrupted, as a cancelled step is.
 */
public final class RunLog {
    /** An event to append, with the JSON that stands for its {@link Envelope#event()}. */
    @SuppressWarnings("ArrayRecordComponent") // written once and dropped
    public record Entry(Envelope envelope, byte[] eventJson) {}

    private static final int USUAL_ENVELOPE = 96;

    private final Path file;
    private @Nullable RandomAccessFile writer;
    private long[] offsets = new long[64];
    private int[] lengths = new int[64];
    private long lastSeq;
    private long end;
    private int damagedLines;

    RunLog(Path file) {
        this.file = file;
    }

    /** Reads the whole log, if there is one. A damaged line, or a torn last one, costs only that line. */
    public void load(Consumer<Envelope> consumer) throws IOException {
        if (!Files.exists(file)) {
            return;
        }
        try (InputStream in = new FileInputStream(file.toFile())) {
            Lines.read(in, (bytes, offset, length, position, terminated) -> {
                if (!terminated) {
                    return;
                }
                end = position + length + 1;
                try {
                    if (position == 0 && isHeader(bytes, offset, length)) {
                        return;
                    }
                    Envelope envelope = Json.read(bytes, offset, length, Envelope.class);
                    // No line is shorter than its own number, which bounds what a damaged one can claim.
                    if (envelope.seq() > lastSeq && envelope.seq() <= end) {
                        remember(envelope.seq(), position, length);
                        consumer.accept(envelope);
                        return;
                    }
                    damagedLines++;
                } catch (MalformedJsonException e) {
                    damagedLines++;
                }
            });
        }
    }

    private static boolean isHeader(byte[] bytes, int offset, int length) throws IOException {
        OptionalInt version = LogFormat.versionIn(bytes, offset, length);
        if (version.orElse(0) > LogFormat.VERSION) {
            throw new IOException("it has format version " + version.getAsInt() + ", and this Runboard reads up to "
                    + LogFormat.VERSION + ": upgrade Runboard");
        }
        return version.isPresent();
    }

    public long bytes() {
        return end;
    }

    /** Without loading it; 0 if there is no log yet. */
    public long bytesOnDisk() {
        return file.toFile().length();
    }

    public int damagedLines() {
        return damagedLines;
    }

    /** Appends all of the entries or none. */
    public void append(List<Entry> entries) throws IOException {
        LineBuffer out = new LineBuffer(entries.stream()
                .mapToInt(entry -> entry.eventJson().length + USUAL_ENVELOPE)
                .sum());
        if (end == 0) {
            out.add(LogFormat.HEADER);
        }
        int[] starts = new int[entries.size() + 1];
        for (int i = 0; i < entries.size(); i++) {
            starts[i] = out.size();
            LogFormat.writeLine(entries.get(i).envelope(), entries.get(i).eventJson(), out);
        }
        starts[entries.size()] = out.size();
        write(out);
        for (int i = 0; i < entries.size(); i++) {
            remember(entries.get(i).envelope().seq(), end + starts[i], starts[i + 1] - starts[i] - 1);
        }
        end += out.size();
    }

    private void write(LineBuffer lines) throws IOException {
        if (writer == null) {
            writer = new RandomAccessFile(file.toFile(), "rw");
            cutToEnd(writer);
        }
        try {
            lines.writeTo(writer);
        } catch (IOException e) {
            try (RandomAccessFile failed = writer) {
                writer = null;
                cutToEnd(failed);
            } catch (IOException again) {
                e.addSuppressed(again);
            }
            throw e;
        }
    }

    /** Drops half a line left by a crash or a full disk. */
    private void cutToEnd(RandomAccessFile log) throws IOException {
        log.setLength(end);
        log.seek(end);
    }

    private void remember(long seq, long offset, int length) {
        if (seq >= offsets.length) {
            offsets = Arrays.copyOf(offsets, Math.toIntExact(seq * 2));
            lengths = Arrays.copyOf(lengths, offsets.length);
        }
        offsets[(int) seq] = offset;
        lengths[(int) seq] = length;
        lastSeq = seq;
    }

    /** Reads the events with these sequence numbers, passing over those whose lines were damaged. */
    public List<Envelope> read(long[] seqs) throws IOException {
        return readAt(file, placesOf(seqs));
    }

    /** Where these events lie: for each, the bytes between it and the one before, then its own length. */
    public long[] placesOf(long[] seqs) {
        long[] places = new long[2 * seqs.length];
        int filled = 0;
        long position = 0;
        for (long seq : seqs) {
            int length = seq <= lastSeq ? lengths[(int) seq] : 0;
            if (length > 0) {
                places[filled++] = offsets[(int) seq] - position;
                places[filled++] = length;
                position = offsets[(int) seq] + length;
            }
        }
        return Arrays.copyOf(places, filled);
    }

    static List<Envelope> readAt(Path file, long[] places) throws IOException {
        List<Envelope> events = new ArrayList<>(places.length / 2);
        try (InputStream in = new BufferedInputStream(new FileInputStream(file.toFile()), 1 << 15)) {
            for (int i = 0; i < places.length; i += 2) {
                in.skipNBytes(places[i]);
                events.add(Json.read(in.readNBytes((int) places[i + 1]), Envelope.class));
            }
        }
        return events;
    }

    /** Lets go of the file. A later append opens it again. */
    public void release() throws IOException {
        RandomAccessFile open = writer;
        writer = null;
        if (open != null) {
            open.close();
        }
    }
}
