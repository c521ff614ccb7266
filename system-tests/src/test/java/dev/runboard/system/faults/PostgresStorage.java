package dev.runboard.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.TestPostgres;
import dev.runboard.model.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * A schema of its own on the tests' server.
 *
 * @param pooled whether the host gives Runboard a pool, or only the URL
 */
record PostgresStorage(Path home, String url, boolean pooled) implements Storage {
    private static final Map<String, String> KINDS_AS_FILES = Map.of(
            "logs.content", "ndjson",
            "runs.summary", "summary",
            "runs.contents", "contents",
            "outlines.content", "outline",
            "attachments.content", "attachments",
            "places.comeback", "queue");

    PostgresStorage(Path home) {
        this(home, TestPostgres.shared().freshUrl(), false);
    }

    @Override
    public List<String> options() {
        return List.of(
                "-Drunboard.home=" + home,
                "-Drunboard.store=jdbc",
                (pooled ? "-Dkiosk.pool=" : "-Drunboard.jdbc.url=") + url);
    }

    /**
     * Every insert also adds a row to a table whose file is {@code /dev/full}. So the kernel tells the server that
     * there is no space, and the server tells Runboard in its own words.
     */
    @Override
    public Fault fill(RunningKiosk kiosk, String run) throws IOException {
        execute("CREATE UNLOGGED TABLE ballast (n integer)");
        Path file = Path.of(texts("SELECT current_setting('data_directory') || '/' || pg_relation_filepath('ballast')")
                .get(0));
        Files.delete(file);
        Files.createSymbolicLink(file, Path.of("/dev/full"));
        execute("CREATE FUNCTION weigh() RETURNS trigger LANGUAGE plpgsql"
                + " AS 'BEGIN INSERT INTO ballast VALUES (1); RETURN NULL; END'");
        for (String table : tables()) {
            execute("CREATE TRIGGER weigh AFTER INSERT ON " + table + " FOR EACH ROW EXECUTE FUNCTION weigh()");
        }
        return () -> {
            // The triggers stay, since dropping them all at once could deadlock with the host.
            execute("CREATE OR REPLACE FUNCTION weigh() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END'");
            Files.delete(file);
            execute("DROP TABLE ballast");
        };
    }

    /** As a standby is, or a managed database that has used up its quota. Open connections are affected too. */
    @Override
    public Fault makeReadOnly() {
        setReadOnly("on");
        return () -> setReadOnly("off");
    }

    private void setReadOnly(String value) {
        execute("ALTER SYSTEM SET default_transaction_read_only = " + value);
        execute("SELECT pg_reload_conf()");
        RunningKiosk.soon().until(() -> texts("SHOW transaction_read_only").contains(value));
    }

    /** Every value of bytes in any table. The database itself keeps the other columns well-formed. */
    @Override
    public List<Stored> contents() {
        List<Stored> all = new ArrayList<>();
        for (String column : texts("SELECT table_name || '.' || column_name FROM information_schema.columns"
                + " WHERE table_schema = current_schema() AND data_type = 'bytea' AND column_name <> 'name'")) {
            String[] parts = column.split("\\.", 2);
            all.addAll(valuesOf(parts[0], parts[1]));
        }
        return all;
    }

    private List<Stored> valuesOf(String table, String column) {
        boolean documents = table.equals("runboard_documents");
        String kind = documents ? "kind" : "'" + table.substring("runboard_".length()) + "." + column + "'";
        String name = documents ? "encode(name, 'escape')" : "(to_jsonb(t) - '" + column + "')::text";
        return texts("SELECT concat_ws('|', %s, ctid, encode(%s, 'hex'), %s) FROM %s t WHERE %2$s IS NOT NULL"
                        .formatted(kind, column, name, table))
                .stream()
                .map(row -> row.split("\\|", 4))
                .map(row -> new Stored(
                        KINDS_AS_FILES.getOrDefault(row[0], row[0]),
                        row[3],
                        HexFormat.of().parseHex(row[2]),
                        content -> assertThat(
                                        texts("UPDATE %s SET %s = decode('%s', 'hex') WHERE ctid = '%s' RETURNING 1"
                                                .formatted(
                                                        table,
                                                        column,
                                                        HexFormat.of().formatHex(content),
                                                        row[1])))
                                .hasSize(1)))
                .toList();
    }

    List<String> tables() {
        return texts(
                "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename LIKE 'runboard%'");
    }

    void execute(String sql) {
        TestPostgres.execute(url, sql);
    }

    /** The first column of each row. */
    List<String> texts(String query) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> texts = new ArrayList<>();
            while (rows.next()) {
                texts.add(rows.getString(1));
            }
            return texts;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
