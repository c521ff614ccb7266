package dev.runboard.store.postgres;

import dev.runboard.database.Sql;
import dev.runboard.store.RunStore.OutlineParts;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Outlines, a row for each part. A part counts only while the log ends where it did when the part was made. */
final class OutlineRows {
    private final Tables tables;

    OutlineRows(Tables tables) {
        this.tables = tables;
    }

    void save(String id, long end, Map<String, byte[]> parts) throws IOException {
        tables.allOrNothing(connection -> {
            Sql.update(connection, "DELETE FROM runboard_outlines WHERE board = ? AND run = ?", tables.board, id);
            Sql.update(
                    connection,
                    """
                    INSERT INTO runboard_outlines (board, run, part, log_end, content)
                    SELECT board, id, part, log_end, content
                    FROM runboard_runs, unnest(?::text[], ?::bytea[]) AS given (part, content)
                    WHERE board = ? AND id = ? AND log_end = ?
                    ON CONFLICT (board, run, part) DO UPDATE SET log_end = excluded.log_end, content = excluded.content""",
                    parts.keySet().toArray(String[]::new),
                    parts.values().toArray(byte[][]::new),
                    tables.board,
                    id,
                    end);
            return Sql.first(
                            connection,
                            "SELECT 1 FROM runboard_runs WHERE board = ? AND id = ? AND log_end = ? AND log_end > 0 FOR SHARE",
                            row -> true,
                            tables.board,
                            id,
                            end)
                    .isPresent();
        });
    }

    OutlineParts read(String id, List<String> names) throws IOException {
        Map<String, byte[]> parts = new HashMap<>();
        List<Long> ends = tables.list(
                """
                SELECT r.log_end, part, content FROM runboard_runs r LEFT JOIN runboard_outlines o
                    ON o.board = r.board AND o.run = r.id AND o.log_end = r.log_end AND part = ANY (?)
                WHERE r.board = ? AND r.id = ?""",
                row -> {
                    if (row.getString(2) != null) {
                        parts.put(row.getString(2), row.getBytes(3));
                    }
                    return row.getLong(1);
                },
                names.toArray(String[]::new),
                tables.board,
                id);
        long end = ends.isEmpty() ? 0 : ends.get(0);
        return new OutlineParts(end, end, parts);
    }
}
