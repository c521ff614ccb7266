package dev.runboard.store;

import dev.runboard.event.Envelope;
import dev.runboard.json.Gzip;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.outline.OutlineChunk;
import dev.runboard.outline.OutlineHead;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * A large run's outline beside its log: a ZIP file of the gzipped chunks and, for each, where its tests' events lie in
 * the log. It is derived from the log, so every read throws {@link IOException} if the file is missing, damaged, or
 * was made from a log of another length.
 */
public final class OutlineFile {
    /** Raise it when the chunks change their form, or the reducer its mind. */
    private static final int VERSION = 3;

    private static final String STAMP = "stamp.json";

    private record Stamp(int version, long logLength, long cursor, List<Long> starts) {}

    /** For each of a chunk's tests, in the order of their ids, what {@link RunLog#placesOf} gave for its events. */
    @SuppressWarnings("ArrayRecordComponent") // only written and read as JSON
    public record Places(long[] tests, long[][] events) {}

    private final Path file;
    private final Path log;

    OutlineFile(Path file, Path log) {
        this.file = file;
        this.log = log;
    }

    /** The run's cursor. */
    public long cursor() throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return freshStamp(zip).cursor();
        }
    }

    /** The chunk in gzip; empty if the outline has none of that number. */
    public Optional<byte[]> chunk(int number) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return number > freshStamp(zip).starts().size()
                    ? Optional.empty()
                    : Optional.of(read(zip, chunkName(number)));
        }
    }

    /** The events that make a test's detail; empty if the run has no such test. */
    public Optional<List<Envelope>> historyOf(long test) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            long chunk = freshStamp(zip).starts().stream()
                    .filter(start -> start <= test)
                    .count();
            Places places = Json.read(Gzip.unpack(read(zip, placesName(Math.max(1, chunk)))), Places.class);
            int at = Arrays.binarySearch(places.tests(), test);
            return at < 0 ? Optional.empty() : Optional.of(RunLog.readAt(log, places.events()[at]));
        } catch (MalformedJsonException e) {
            throw new IOException(e);
        }
    }

    private Stamp freshStamp(ZipFile zip) throws IOException {
        try {
            Stamp stamp = Json.read(read(zip, STAMP), Stamp.class);
            if (stamp.version() != VERSION || stamp.logLength() != Files.size(log)) {
                throw new IOException(file + " is older than its log");
            }
            return stamp;
        } catch (MalformedJsonException e) {
            throw new IOException(e);
        }
    }

    private byte[] read(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new IOException(file + " lacks " + name);
        }
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] content = in.readAllBytes();
            CRC32 sum = new CRC32();
            sum.update(content);
            if (sum.getValue() != entry.getCrc()) {
                throw new IOException(name + " in " + file + " is damaged");
            }
            return content;
        }
    }

    private static String chunkName(int number) {
        return "chunk-" + number + ".json.gz";
    }

    private static String placesName(long number) {
        return "places-" + number + ".json.gz";
    }

    /** Begins a new file, for the log as it is now. Nothing may be appended to that during this call. */
    public Draft draft(OutlineHead head) throws IOException {
        return new Draft(new Stamp(VERSION, Files.size(log), head.cursor(), head.starts()));
    }

    /** A file that is put together in memory, and appears whole or not at all. */
    public final class Draft {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final ZipOutputStream zip = new ZipOutputStream(bytes);

        private Draft(Stamp stamp) throws IOException {
            zip.setLevel(Deflater.NO_COMPRESSION);
            add(STAMP, Json.write(stamp));
        }

        public void add(int number, OutlineChunk chunk) throws IOException {
            add(chunkName(number), Gzip.write(chunk));
        }

        public void add(int number, Places places) throws IOException {
            add(placesName(number), Gzip.write(places));
        }

        private void add(String name, byte[] content) throws IOException {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(content);
        }

        public void save() throws IOException {
            zip.close();
            OwnerOnly.write(file, bytes.toByteArray(), StandardCopyOption.ATOMIC_MOVE);
            if (!Files.exists(log)) {
                // The run was deleted in the meantime.
                Files.deleteIfExists(file);
            }
        }
    }
}
