package dev.runboard.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The versions of Runboard's tables. Each is a file of plain SQL in the jar, which records its own number. */
public final class Migrations {
    public static final int LATEST = 1;

    /** "runboard" in ASCII. */
    private static final long LOCK = 0x72756e626f617264L;

    private static final Pattern TABLE = Pattern.compile("(?i)CREATE (?:UNLOGGED )?TABLE (\\w+)");
    /** The first that has gen_random_uuid() built in. */
    private static final int OLDEST_POSTGRES = 13;

    private static final Set<String> NOWHERE_TO_CREATE = Set.of("42501", "3F000");

    private Migrations() {}

    /**
     * One transaction that takes the tables from a version, 0 for none, to the latest.
     *
     * @param role who is to be given the rights that Runboard needs
     */
    public static String script(int from, @Nullable String role) {
        StringBuilder script = new StringBuilder("BEGIN;\n\n" + after(from) + "\n");
        if (role != null) {
            String to = " TO \"" + role.replace("\"", "\"\"") + "\";\n";
            TABLE.matcher(after(0))
                    .results()
                    .map(table -> table.group(1))
                    .forEach(table -> script.append(
                            "GRANT SELECT" + (table.equals("runboard_schema") ? "" : ", INSERT, UPDATE, DELETE")
                                    + " ON " + table + to));
        }
        return script.append("COMMIT;\n").toString();
    }

    private static String after(int version) {
        return IntStream.rangeClosed(version + 1, LATEST)
                .mapToObj(Migrations::file)
                .collect(Collectors.joining("\n"));
    }

    private static String file(int version) {
        try (InputStream in = requireNonNull(Migrations.class.getResourceAsStream("schema-" + version + ".sql"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean requirePostgres(Connection connection) throws SQLException, IOException {
        String product = connection.getMetaData().getDatabaseProductName();
        int version = connection.getMetaData().getDatabaseMajorVersion();
        if (!product.equals("PostgreSQL") || version < OLDEST_POSTGRES) {
            throw new IOException("runboard.store=jdbc needs PostgreSQL " + OLDEST_POSTGRES
                    + " or later, and this database is " + product + " " + version
                    + ". Set runboard.jdbc.url to a PostgreSQL database, or use runboard.store=files.");
        }
        return true;
    }

    /** In the caller's transaction, so that a replica that dies halfway leaves nothing. */
    static void bringUpToDate(Connection connection, boolean allowed) throws SQLException, IOException {
        int found = version(connection);
        if (found < LATEST && allowed) {
            Sql.list(connection, "SELECT pg_advisory_xact_lock(?)", row -> true, LOCK);
            // Another replica may have done it while we waited.
            found = version(connection);
        }
        if (found > LATEST) {
            throw new IOException("Runboard's tables are at version " + found + ", and this Runboard knows only up to "
                    + LATEST + ". It has left them untouched. Upgrade Runboard, or give it another schema.");
        }
        if (found < LATEST) {
            if (!allowed) {
                throw behind(found, "runboard.jdbc.migrate is false");
            }
            apply(connection, found);
        }
    }

    private static void apply(Connection connection, int found) throws SQLException, IOException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(after(found));
        } catch (SQLException e) {
            if (NOWHERE_TO_CREATE.contains(String.valueOf(e.getSQLState()))) {
                throw behind(found, "its role may not create them (" + Failures.describe(e, List.of()) + ")");
            }
            throw e;
        }
    }

    private static IOException behind(int found, String why) {
        return new IOException("Runboard's tables are "
                + (found == 0 ? "missing" : "at version " + found + " of " + LATEST) + ", and " + why
                + ". Have the database's owner apply what `runboard schema" + (found == 0 ? "" : " --from " + found)
                + " --grant ROLE` prints.");
    }

    /** Asks the catalog with a query: a look-up by name may be answered from a cache that is older than the lock. */
    private static int version(Connection connection) throws SQLException, IOException {
        String exists =
                "SELECT 1 FROM pg_tables WHERE tablename = 'runboard_schema' AND schemaname = ANY (current_schemas(false))";
        return Sql.list(connection, exists, row -> true).isEmpty()
                ? 0
                : Sql.first(connection, "SELECT max(version) FROM runboard_schema", row -> row.getInt(1))
                        .orElse(0);
    }
}
