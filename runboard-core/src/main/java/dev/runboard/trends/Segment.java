package dev.runboard.trends;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A file with the results of some runs, sorted by test, which is never changed once written. It is blocks of tests, then
 * a head that names the runs and each block's first and last test, then a tail that finds the head. All carry checksums. Only the
 * head is in memory.
 */
final class Segment {
    /** "RBIX", and the format's version. */
    static final long FORMAT = 0x52424958_00000002L;

    private static final int TAIL = 2 * Integer.BYTES + Long.BYTES;

    /** Tests of one suite, up to the identity {@code last}. */
    record Block(Place first, String last, long offset, int length, int checksum) {}

    /** The file is missing, or not what was written. */
    static final class Damage extends IOException {
        private static final long serialVersionUID = 1;

        final transient Segment segment;

        Damage(Segment segment, IOException cause) {
            super(cause);
            this.segment = segment;
        }
    }

    final Path file;
    final long results;
    final List<Block> blocks = new ArrayList<>();
    private final @Nullable IndexedRun[] runs;
    private boolean whole = true;

    /** @param current gives the run with an id, unless it is gone or another segment has it */
    Segment(Path file, Function<String, @Nullable IndexedRun> current) throws IOException {
        this.file = file;
        ByteBuffer head = readHead(file);
        results = head.getLong();
        runs = new IndexedRun[head.getInt()];
        for (int place = 0; place < runs.length; place++) {
            IndexedRun run = current.apply(Fields.text(head));
            long stamp = head.getLong();
            runs[place] = run != null && run.stamp() == stamp ? run : null;
            whole &= runs[place] != null;
        }
        while (head.hasRemaining()) {
            blocks.add(new Block(
                    new Place(Fields.text(head).intern(), Fields.text(head)),
                    Fields.text(head),
                    head.getLong(),
                    head.getInt(),
                    head.getInt()));
        }
    }

    private static ByteBuffer readHead(Path file) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            long end = in.length() - TAIL;
            ByteBuffer tail = ByteBuffer.wrap(read(in, end, TAIL));
            int length = tail.getInt();
            int checksum = tail.getInt();
            if (tail.getLong() != FORMAT || length < 0 || length > end) {
                throw new IOException(file + " is damaged, or has another format");
            }
            return checked(read(in, end - length, length), checksum);
        }
    }

    /** The file is open only meanwhile, so that nothing has to be closed. */
    ByteBuffer read(Block block) throws Damage {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            return checked(read(in, block.offset(), block.length()), block.checksum());
        } catch (IOException e) {
            throw new Damage(this, e);
        }
    }

    private static byte[] read(RandomAccessFile in, long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        in.seek(offset);
        in.readFully(bytes);
        return bytes;
    }

    private static ByteBuffer checked(byte[] bytes, int checksum) throws IOException {
        if (checksumOf(bytes) != checksum) {
            throw new IOException("A checksum does not match");
        }
        return ByteBuffer.wrap(bytes);
    }

    static int checksumOf(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return (int) sum.getValue();
    }

    /** The last block that begins at or before a place, or else -1. */
    int blockOf(Place place) {
        int found = Collections.binarySearch(blocks, new Block(place, "", 0, 0, 0), Comparator.comparing(Block::first));
        return found >= 0 ? found : -found - 2;
    }

    /** Reads one block at most. */
    List<Track> find(Place place) throws Damage {
        int block = blockOf(place);
        if (block < 0
                || !blocks.get(block).first().suite().equals(place.suite())
                || blocks.get(block).last().compareTo(place.identity()) < 0) {
            return List.of();
        }
        Cursor cursor = new Cursor(this, block, block + 1);
        while (cursor.advance()) {
            if (cursor.place().equals(place)) {
                return cursor.tracks();
            }
        }
        return List.of();
    }

    @Nullable
    IndexedRun run(int place) {
        return runs[place];
    }

    /** Those that still count. */
    List<IndexedRun> runs() {
        return Arrays.stream(runs).flatMap(Stream::ofNullable).toList();
    }

    /** From now on the results of these runs do not count. */
    void forget(Set<String> ids) {
        for (int place = 0; place < runs.length; place++) {
            IndexedRun run = runs[place];
            if (run != null && ids.contains(run.id())) {
                runs[place] = null;
                whole = false;
            }
        }
    }

    boolean isWhole() {
        return whole;
    }
}
