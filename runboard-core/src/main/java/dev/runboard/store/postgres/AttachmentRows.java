package dev.runboard.store.postgres;

import dev.runboard.database.Sql;
import dev.runboard.store.AttachedFiles;
import dev.runboard.store.RunId;
import dev.runboard.store.StoreFault;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run's attachments. Their total is in the run's row, so replicas cannot exceed it between them. */
final class AttachmentRows implements AttachedFiles {
    private final Tables tables;
    private final String id;
    private final @Nullable String draftOf;

    AttachmentRows(Tables tables, String id, @Nullable String draftOf) {
        this.tables = tables;
        this.id = RunId.require(id);
        this.draftOf = draftOf;
    }

    @Override
    public Optional<byte[]> read(String file) throws IOException {
        return tables.first("""
                SELECT content FROM runboard_attachments a JOIN runboard_runs r ON r.board = a.board AND r.id = a.run
                WHERE a.board = ? AND run = ? AND file = ? AND draft_of IS NOT DISTINCT FROM ?::text""", row -> row.getBytes(1), tables.board, id, AttachedFiles.requireName(file), draftOf);
    }

    /** The run's row is locked last, so that its appends do not wait for the upload. */
    @Override
    public boolean add(String file, byte[] content, long most) throws IOException {
        AttachedFiles.requireName(file);
        return tables.allOrNothing(connection -> {
            int added = Sql.update(
                    connection,
                    "INSERT INTO runboard_attachments (board, run, file, content) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                    tables.board,
                    id,
                    file,
                    content);
            return added == 0
                    || most
                            >= Sql.first(
                                            connection,
                                            """
                    UPDATE runboard_runs SET attached_bytes = attached_bytes + ?
                    WHERE board = ? AND id = ? AND deleted_at IS NULL RETURNING attached_bytes""",
                                            row -> row.getLong(1),
                                            AttachedFiles.cost(content.length),
                                            tables.board,
                                            id)
                                    .orElseThrow(() -> new StoreFault("Run " + id + " has been deleted.", null));
        });
    }
}
