package dev.runboard.store.postgres;

import dev.runboard.store.LineBuffer;
import dev.runboard.store.LogBytes;
import dev.runboard.store.LogMoved;
import dev.runboard.store.RunId;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A log as rows of bytes. An append is one statement, and is committed when it returns. */
final class LogRows implements LogBytes {
    /** The pieces are small, so that cutting one line out of a large batch does not unpack all of that. */
    private static final String ADD_PIECES = """
            , batch AS MATERIALIZED (SELECT ?::bytea AS bytes)
            INSERT INTO runboard_logs (board, run, position, content)
            SELECT run.board, run.id, run.log_end - length(bytes) + skip, substring(bytes FROM skip + 1 FOR 65536)
            FROM run, batch, generate_series(0, length(bytes) - 1, 65536) skip""";

    private static final String OPEN = """
            , run AS (
                INSERT INTO runboard_runs AS old (board, id, log_end, revision) SELECT ?, ?, ?, value FROM signal
                ON CONFLICT (board, id) DO UPDATE
                SET log_end = excluded.log_end, revision = excluded.revision, deleted_at = NULL
                WHERE old.deleted_at IS NOT NULL RETURNING board, id, log_end)""" + ADD_PIECES;

    private static final String EXTEND = """
            , run AS (
                UPDATE runboard_runs
                SET log_end = ?, revision = signal.value, summary = NULL, contents = NULL, ejected_at = NULL FROM signal
                WHERE board = ? AND id = ? AND log_end = ? AND draft_of IS NULL RETURNING board, id, log_end)""" + ADD_PIECES;

    private static final String EXTEND_DRAFT = """
            WITH run AS (
                UPDATE runboard_runs SET log_end = ?
                WHERE board = ? AND id = ? AND log_end = ? AND draft_of = ? RETURNING board, id, log_end)""" + ADD_PIECES;

    private final Tables tables;
    private final String id;
    private final @Nullable String draftOf;
    private final LogRanges ranges;

    /** @param draftOf the replica whose draft it is, or null for a run that is in sight */
    LogRows(Tables tables, String id, @Nullable String draftOf) {
        this.tables = tables;
        this.id = RunId.require(id);
        this.draftOf = draftOf;
        ranges = new LogRanges(tables, id, draftOf);
    }

    @Override
    public long size() throws IOException {
        return tables.first(
                        "SELECT log_end FROM runboard_runs WHERE board = ? AND id = ? AND draft_of IS NOT DISTINCT FROM ?::text",
                        row -> row.getLong(1),
                        tables.board,
                        id,
                        draftOf)
                .orElse(0L);
    }

    @Override
    public InputStream from(long position) {
        return ranges.from(position);
    }

    @Override
    public List<byte[]> slices(long[] places) throws IOException {
        return ranges.slices(places);
    }

    @Override
    public void append(long end, LineBuffer lines) throws IOException {
        if (lines.size() == 0) {
            return;
        }
        long next = end + lines.size();
        byte[] bytes = lines.toArray();
        if (draftOf != null) {
            if (!tables.update(EXTEND_DRAFT, next, tables.board, id, end, draftOf, bytes)) {
                throw Drafts.lost();
            }
        } else if (!(end == 0
                ? tables.signalling(OPEN, tables.board, id, next, bytes)
                : tables.signalling(EXTEND, next, tables.board, id, end, bytes))) {
            throw new LogMoved(id, end);
        }
    }

    @Override
    public void release() {}
}
