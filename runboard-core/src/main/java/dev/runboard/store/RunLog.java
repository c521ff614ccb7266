package dev.runboard.store;

import dev.runboard.event.Envelope;
import dev.runboard.json.MalformedJsonException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** One run's log, and where each event lies in it. Any thread may read events while one at a time does the rest. */
public final class RunLog {
    /** An event to append, with the JSON that stands for its {@link Envelope#event()}. */
    @SuppressWarnings("ArrayRecordComponent") // written once and dropped
    public record Entry(Envelope envelope, byte[] eventJson) {}

    private static final int USUAL_ENVELOPE = 80;

    private final LogBytes bytes;
    private long[] offsets = new long[64];
    private int[] lengths = new int[64];
    private long lastSeq;
    private long end;
    private int damagedLines;

    public RunLog(LogBytes bytes) {
        this.bytes = bytes;
    }

    /**
     * Reads on from its end, which at first is the whole log. A damaged line, or a torn last one, costs only that line.
     * After a failure it can be called again.
     */
    public void catchUp(Consumer<Envelope> consumer) throws IOException {
        try (InputStream in = bytes.from(end)) {
            Lines.read(in, end, (line, offset, length, position, terminated) -> {
                if (!terminated) {
                    return;
                }
                end = position + length + 1;
                try {
                    if (position == 0 && isHeader(line, offset, length)) {
                        return;
                    }
                    Envelope envelope = LogFormat.readLine(line, offset, length);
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

    /** Where the log ended when it was last read or written. */
    public long bytes() {
        return end;
    }

    public int damagedLines() {
        return damagedLines;
    }

    /**
     * Appends all of the entries or none.
     *
     * @throws LogMoved if there is more to {@link #catchUp} with
     */
    public void append(List<Entry> entries) throws IOException {
        int expected = 0;
        for (Entry entry : entries) {
            expected += entry.eventJson().length + entry.envelope().publisher().length() + USUAL_ENVELOPE;
        }
        LineBuffer out = new LineBuffer(expected);
        if (end == 0) {
            out.add(LogFormat.HEADER);
        }
        int[] starts = new int[entries.size() + 1];
        for (int i = 0; i < entries.size(); i++) {
            starts[i] = out.size();
            LogFormat.writeLine(entries.get(i).envelope(), entries.get(i).eventJson(), out);
        }
        starts[entries.size()] = out.size();
        bytes.append(end, out);
        synchronized (this) {
            for (int i = 0; i < entries.size(); i++) {
                remember(entries.get(i).envelope().seq(), end + starts[i], starts[i + 1] - starts[i] - 1);
            }
        }
        end += out.size();
    }

    private synchronized void remember(long seq, long offset, int length) {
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
        return readAt(bytes, placesOf(seqs));
    }

    /** The same events as they are stored, each without its line's end. */
    public List<byte[]> lines(long[] seqs) throws IOException {
        return bytes.slices(placesOf(seqs));
    }

    /** Where these events lie: for each, the bytes between it and the one before, then its own length. */
    public synchronized long[] placesOf(long[] seqs) {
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

    static List<Envelope> readAt(LogBytes log, long[] places) throws IOException {
        List<Envelope> events = new ArrayList<>(places.length / 2);
        for (byte[] line : log.slices(places)) {
            events.add(LogFormat.readLine(line, 0, line.length));
        }
        return events;
    }

    /** See {@link LogBytes#release}. */
    public void release() throws IOException {
        bytes.release();
    }
}
