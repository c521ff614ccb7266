package dev.runboard.store;

import dev.runboard.event.Envelope;
import dev.runboard.json.Gzip;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.outline.OutlineChunk;
import dev.runboard.outline.OutlineHead;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A large run's outline: its gzipped chunks and, for each, where its tests' events lie in the log. It is derived from
 * the log, so every read throws {@link IOException} if it is missing, damaged, or was made from a log of another length.
 */
public final class StoredOutline {
    /** Raise it when the chunks change their form, or the reducer its mind. */
    private static final int VERSION = 3;

    private static final String STAMP = "stamp.json";

    private record Stamp(int version, long logLength, long cursor, List<Long> starts) {}

    private record Fresh(Stamp stamp, Map<String, byte[]> parts) {}

    /** For each of a chunk's tests, in the order of their ids, what {@link RunLog#placesOf} gave for its events. */
    @SuppressWarnings("ArrayRecordComponent") // only written and read as JSON
    public record Places(long[] tests, long[][] events) {}

    private final RunStore store;
    private final String id;

    public StoredOutline(RunStore store, String id) {
        this.store = store;
        this.id = id;
    }

    /** The run's cursor. */
    public long cursor() throws IOException {
        return fetch(STAMP).stamp().cursor();
    }

    /** The chunk in gzip; empty if the outline has none of that number. */
    public Optional<byte[]> chunk(int number) throws IOException {
        Fresh found = fetch(STAMP, chunkName(number));
        return number > found.stamp().starts().size()
                ? Optional.empty()
                : Optional.of(part(found.parts(), chunkName(number)));
    }

    /** The events that make a test's detail; empty if the run has no such test. */
    public Optional<List<Envelope>> historyOf(long test) throws IOException {
        Stamp stamp = fetch(STAMP).stamp();
        String name = placesName(Math.max(
                1, stamp.starts().stream().filter(start -> start <= test).count()));
        Fresh found = fetch(STAMP, name);
        if (!found.stamp().equals(stamp)) {
            throw faulty("was replaced while it was read");
        }
        try {
            Places places = Json.read(Gzip.unpack(part(found.parts(), name)), Places.class);
            int at = Arrays.binarySearch(places.tests(), test);
            return at < 0 ? Optional.empty() : Optional.of(RunLog.readAt(store.log(id), places.events()[at]));
        } catch (MalformedJsonException e) {
            throw new IOException(e);
        }
    }

    private Fresh fetch(String... names) throws IOException {
        RunStore.OutlineParts found = store.outline(id, List.of(names));
        try {
            Stamp stamp = Json.read(part(found.parts(), STAMP), Stamp.class);
            if (stamp.version() != VERSION || !found.logEndsAt(stamp.logLength())) {
                throw faulty("is older than its log");
            }
            return new Fresh(stamp, found.parts());
        } catch (MalformedJsonException e) {
            throw new IOException(e);
        }
    }

    private byte[] part(Map<String, byte[]> parts, String name) throws IOException {
        byte[] part = parts.get(name);
        if (part == null) {
            throw faulty("lacks " + name);
        }
        return part;
    }

    private IOException faulty(String how) {
        return new IOException("The outline of run " + id + " " + how);
    }

    private static String chunkName(int number) {
        return "chunk-" + number + ".json.gz";
    }

    private static String placesName(long number) {
        return "places-" + number + ".json.gz";
    }

    /** Begins a new outline, of the log as it was when it ended at {@code end}. */
    public Draft draft(OutlineHead head, long end) {
        return new Draft(new Stamp(VERSION, end, head.cursor(), head.starts()));
    }

    /** An outline that is put together in memory, and appears whole or not at all. */
    public final class Draft {
        private final Map<String, byte[]> parts = new LinkedHashMap<>();
        private final long end;

        private Draft(Stamp stamp) {
            end = stamp.logLength();
            parts.put(STAMP, Json.write(stamp));
        }

        public void add(int number, OutlineChunk chunk) {
            parts.put(chunkName(number), Gzip.write(chunk));
        }

        public void add(int number, Places places) {
            parts.put(placesName(number), Gzip.write(places));
        }

        public void save() throws IOException {
            store.saveOutline(id, end, parts);
        }
    }
}
