package dev.runboard.trends;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a {@link Segment}, from tracks that come sorted by place. A file that is not finished has no valid tail. */
final class SegmentWriter implements Closeable {
    private static final int BLOCK_BYTES = 16 << 10;

    private final List<IndexedRun> runs;
    private final Map<String, Integer> places = new HashMap<>();
    private final OutputStream file;
    private final List<Segment.Block> blocks = new ArrayList<>();
    private final ByteArrayOutputStream block = new ByteArrayOutputStream();
    private final ByteArrayOutputStream test = new ByteArrayOutputStream();
    private final DataOutputStream toBlock = new DataOutputStream(block);
    private final DataOutputStream toTest = new DataOutputStream(test);
    private @Nullable Place first;
    private @Nullable Place current;
    private String last = "";
    private long offset;
    private long results;

    SegmentWriter(Path path, List<IndexedRun> runs) throws IOException {
        this.runs = runs;
        runs.forEach(run -> places.put(run.id(), places.size()));
        file = new FileOutputStream(path.toFile());
    }

    void add(Place place, String name, Track.@Nullable Remark remark, List<Result> newestFirst) throws IOException {
        if (!place.equals(current)) {
            endTest();
            current = place;
        }
        Track.write(toTest, name, remark, newestFirst, places);
        results += newestFirst.size();
    }

    private void endTest() throws IOException {
        Place place = current;
        if (place == null) {
            return;
        }
        // A test with a long history gets a block of its own, so that its neighbours are found without reading it.
        if (first != null && (!first.suite().equals(place.suite()) || block.size() + test.size() > BLOCK_BYTES)) {
            endBlock();
        }
        first = first == null ? place : first;
        last = place.identity();
        Fields.write(toBlock, place.identity());
        toBlock.writeInt(test.size());
        test.writeTo(block);
        test.reset();
    }

    private void endBlock() throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("The application is stopping");
        }
        if (first != null) {
            byte[] bytes = block.toByteArray();
            file.write(bytes);
            blocks.add(new Segment.Block(first, last, offset, bytes.length, Segment.checksumOf(bytes)));
            offset += bytes.length;
            block.reset();
            first = null;
        }
    }

    void finish() throws IOException {
        endTest();
        endBlock();
        toBlock.writeLong(results);
        toBlock.writeInt(runs.size());
        for (IndexedRun run : runs) {
            Fields.write(toBlock, run.id());
            toBlock.writeLong(run.stamp());
        }
        for (Segment.Block each : blocks) {
            Fields.write(toBlock, each.first().suite());
            Fields.write(toBlock, each.first().identity());
            Fields.write(toBlock, each.last());
            toBlock.writeLong(each.offset());
            toBlock.writeInt(each.length());
            toBlock.writeInt(each.checksum());
        }
        byte[] head = block.toByteArray();
        toBlock.writeInt(head.length);
        toBlock.writeInt(Segment.checksumOf(head));
        toBlock.writeLong(Segment.FORMAT);
        block.writeTo(file);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
