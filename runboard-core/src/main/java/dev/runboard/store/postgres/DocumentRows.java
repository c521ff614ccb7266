package dev.runboard.store.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.database.Sql;
import dev.runboard.replicas.Fence;
import dev.runboard.store.Documents;
import dev.runboard.store.RunId;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Documents of one kind, a row each. Names are bytes too, since {@code text} refuses NUL. */
final class DocumentRows implements Documents {
    private static final String NAMED = " WHERE board = ? AND kind = ? AND name = ?";

    private final Tables tables;
    private final String kind;
    private final Fence fence;
    private final boolean ofRuns;
    private @Nullable Map<String, byte[]> fetched;

    DocumentRows(Tables tables, String kind, Fence fence, boolean ofRuns) {
        this.tables = tables;
        this.kind = kind;
        this.fence = fence;
        this.ofRuns = ofRuns;
    }

    @Override
    public List<String> names() throws IOException {
        Collection<String> names = fetched != null
                ? fetched.keySet()
                : tables.list(
                        "SELECT name FROM runboard_documents WHERE board = ? AND kind = ?",
                        row -> new String(row.getBytes(1), UTF_8),
                        tables.board,
                        kind);
        return names.stream().sorted().toList();
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        return fetched != null
                ? Optional.ofNullable(fetched.get(name))
                : tables.first(
                        "SELECT content FROM runboard_documents" + NAMED,
                        row -> row.getBytes(1),
                        tables.board,
                        kind,
                        name.getBytes(UTF_8));
    }

    @Override
    public Documents snapshot() throws IOException {
        DocumentRows snapshot = new DocumentRows(tables, kind, fence, ofRuns);
        snapshot.fetched = tables
                .list(
                        "SELECT name, content FROM runboard_documents WHERE board = ? AND kind = ?",
                        row -> Map.entry(new String(row.getBytes(1), UTF_8), row.getBytes(2)),
                        tables.board,
                        kind)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        return snapshot;
    }

    @Override
    public void write(String name, byte[] content) throws IOException {
        change(name, """
                INSERT INTO runboard_documents (board, kind, name, content) VALUES (?, ?, ?, ?)
                ON CONFLICT (board, kind, name) DO UPDATE SET content = excluded.content""", tables.board, kind, name.getBytes(UTF_8), content);
    }

    @Override
    public void delete(String name) throws IOException {
        change(name, "DELETE FROM runboard_documents" + NAMED, tables.board, kind, name.getBytes(UTF_8));
    }

    @Override
    public String setAside(String name) throws IOException {
        String aside = name + "." + UUID.randomUUID() + ".unread";
        change(
                name,
                "UPDATE runboard_documents SET kind = 'unread ' || kind, name = ?" + NAMED,
                aside.getBytes(UTF_8),
                tables.board,
                kind,
                name.getBytes(UTF_8));
        return aside;
    }

    private void change(String name, String sql, Object... arguments) throws IOException {
        tables.allOrNothing(connection -> {
            fence.check(connection);
            if (Sql.update(connection, sql, arguments) > 0 && ofRuns) {
                Sql.update(
                        connection,
                        "UPDATE runboard_runs SET revision = ? WHERE board = ? AND id = ? AND draft_of IS NULL",
                        tables.raise(connection),
                        tables.board,
                        RunId.require(name));
            }
            return true;
        });
    }

    @Override
    public String where(String name) {
        return "the row \"" + name + "\" of kind \"" + kind + "\" in the table runboard_documents";
    }
}
