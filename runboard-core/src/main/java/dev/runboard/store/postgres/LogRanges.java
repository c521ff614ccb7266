package dev.runboard.store.postgres;

import dev.runboard.store.StoreFault;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads parts of one log, about a megabyte with each query. No connection is held in between. */
final class LogRanges {
    private static final int PAGE = 1 << 20;

    /** Lines that lie closer than this are fetched as one range. */
    private static final int SMALL_GAP = 2 << 10;

    /** "OFFSET 0" keeps the planner from reading all of a log's pieces once for each range. */
    private static final String QUERY = """
            SELECT piece.bytes
            FROM runboard_runs r, unnest(?::bigint[], ?::bigint[]) AS wanted (start, stop), LATERAL (
                SELECT position,
                    substring(content FROM (start - position + 1)::integer FOR (stop - start)::integer) AS bytes
                FROM runboard_logs
                WHERE board = r.board AND run = r.id AND position < stop AND position >= (
                    SELECT position FROM runboard_logs WHERE board = r.board AND run = r.id AND position <= start
                    ORDER BY position DESC LIMIT 1)
                OFFSET 0) piece
            WHERE r.board = ? AND r.id = ? AND r.draft_of IS NOT DISTINCT FROM ?::text
            ORDER BY start, piece.position""";

    private record Range(long start, long stop) {}

    private final Tables tables;
    private final String id;
    private final @Nullable String draftOf;

    LogRanges(Tables tables, String id, @Nullable String draftOf) {
        this.tables = tables;
        this.id = id;
        this.draftOf = draftOf;
    }

    /** What the log has of these ranges, one after the other. */
    private byte[] fetch(List<Range> ranges) throws IOException {
        List<byte[]> pieces = tables.list(
                QUERY,
                row -> row.getBytes(1),
                ranges.stream().mapToLong(Range::start).toArray(),
                ranges.stream().mapToLong(Range::stop).toArray(),
                tables.board,
                id,
                draftOf);
        ByteBuffer joined = ByteBuffer.allocate(
                pieces.stream().mapToInt(piece -> piece.length).sum());
        pieces.forEach(joined::put);
        return joined.array();
    }

    InputStream from(long position) {
        return new InputStream() {
            private ByteArrayInputStream page = new ByteArrayInputStream(new byte[0]);
            private long next = position;
            private boolean last;

            @Override
            public int read() throws IOException {
                return turned().read();
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                return turned().read(into, offset, length);
            }

            private ByteArrayInputStream turned() throws IOException {
                if (page.available() == 0 && !last) {
                    byte[] bytes = fetch(List.of(new Range(next, next + PAGE)));
                    page = new ByteArrayInputStream(bytes);
                    next += bytes.length;
                    last = bytes.length < PAGE;
                }
                return page;
            }
        };
    }

    List<byte[]> slices(long[] places) throws IOException {
        List<byte[]> slices = new ArrayList<>(places.length / 2);
        long position = 0;
        for (int next = 0; next < places.length; ) {
            List<Range> ranges = new ArrayList<>();
            List<Range> inAnswer = new ArrayList<>();
            long size = 0;
            for (; next < places.length && size < PAGE; next += 2) {
                long gap = places[next];
                long length = places[next + 1];
                boolean near = !ranges.isEmpty() && gap <= SMALL_GAP;
                long start = near ? ranges.remove(ranges.size() - 1).start() : position + gap;
                position += gap + length;
                ranges.add(new Range(start, position));
                size += (near ? gap : 0) + length;
                inAnswer.add(new Range(size - length, size));
            }
            byte[] answer = fetch(ranges);
            if (answer.length != size) {
                throw new StoreFault(
                        "The log of run " + id + " is shorter than it was. It may have been deleted.", null);
            }
            inAnswer.forEach(at -> slices.add(Arrays.copyOfRange(answer, (int) at.start(), (int) at.stop())));
        }
        return slices;
    }
}
