package dev.runboard.store.postgres;

import dev.runboard.database.Sql;
import dev.runboard.replicas.Fence;
import dev.runboard.store.RunId;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Deletes ejected runs, a transaction each. A run's row stays for a month, so that every replica hears of it. */
final class Deletion {
    private final Tables tables;
    private final Fence coordinating;

    Deletion(Tables tables, Fence coordinating) {
        this.tables = tables;
        this.coordinating = coordinating;
    }

    Set<String> of(Collection<String> ids) throws IOException {
        Set<String> deleted = new HashSet<>();
        for (String id : ids) {
            RunId.require(id);
            if (tables.allOrNothing(connection -> delete(connection, id))) {
                deleted.add(id);
            }
        }
        tables.update(
                "DELETE FROM runboard_runs WHERE board = ? AND deleted_at < now() - interval '30 days'", tables.board);
        return deleted;
    }

    private boolean delete(Connection connection, String id) throws SQLException, IOException {
        coordinating.check(connection);
        // The slow part comes before the signal, for which every append waits.
        deleteParts(connection, id);
        int marked = Sql.update(connection, """
                UPDATE runboard_runs SET deleted_at = now(), revision = ?, log_end = 0, attached_bytes = 0,
                    summary = NULL, contents = NULL, ejected_at = NULL
                WHERE board = ? AND id = ? AND ejected_at IS NOT NULL""", tables.raise(connection), tables.board, id);
        if (marked > 0) {
            // For what came meanwhile.
            deleteParts(connection, id);
        }
        return marked > 0;
    }

    private void deleteParts(Connection connection, String id) throws SQLException {
        for (String table : List.of("runboard_logs", "runboard_attachments", "runboard_outlines")) {
            Sql.update(connection, "DELETE FROM " + table + " WHERE board = ? AND run = ?", tables.board, id);
        }
    }
}
