package dev.runboard.replicas;

import dev.runboard.database.Database;
import dev.runboard.database.Sql;
import dev.runboard.model.Release;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of replicas. All of its times are the database's. */
final class Roll {
    static final String TOPIC = "replicas";
    private static final String EXPIRY = "clock_timestamp() + ? * interval '1 millisecond'";

    record Row(Replica replica, boolean coordinates, String publicKey, long expiresAt) {}

    private final Database database;
    private final long leaseMillis;

    Roll(Database database, Lease lease) {
        this.database = database;
        leaseMillis = lease.length().toMillis();
    }

    /** A life whose joining may have been stored joins again under the same id. */
    Replica join(String id, String name, @Nullable Release release, String publicKey) throws IOException {
        return database.reserved().transact(connection -> {
            long since = Sql.first(
                            connection,
                            "INSERT INTO runboard_replicas (id, board, name, version, commit_id, public_key, expires_at) VALUES (?, ?, ?, ?, ?, ?, "
                                    + EXPIRY
                                    + ") ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at RETURNING since",
                            row -> row.getTimestamp(1).getTime(),
                            id,
                            database.board(),
                            name,
                            release == null ? null : release.version(),
                            release == null ? null : release.commit(),
                            publicKey,
                            leaseMillis)
                    .orElseThrow();
            database.signals().raise(connection, TOPIC);
            return new Replica(id, name, release, since);
        });
    }

    /** False if the replica has been declared dead. */
    boolean renew(Replica life) throws IOException {
        String sql = "UPDATE runboard_replicas SET expires_at = " + EXPIRY + " WHERE id = ?";
        return database.reserved().update(sql, leaseMillis, life.id()) == 1;
    }

    /** One that is inside a fenced transaction is spared until that ends. */
    void removeExpired() throws IOException {
        change("""
                DELETE FROM runboard_replicas WHERE id IN (
                    SELECT id FROM runboard_replicas WHERE board = ? AND expires_at < now() FOR UPDATE SKIP LOCKED)""", database.board());
    }

    void leave(Replica life) throws IOException {
        change("DELETE FROM runboard_replicas WHERE id = ?", life.id());
    }

    /** The role is held until the holder's row is deleted. */
    void claimCoordination(Replica life) throws IOException {
        change("""
                INSERT INTO runboard_coordinators (board, replica)
                SELECT board, id FROM runboard_replicas WHERE id = ? FOR KEY SHARE ON CONFLICT DO NOTHING""", life.id());
    }

    private void change(String sql, Object argument) throws IOException {
        database.reserved().run(connection -> {
            if (Sql.update(connection, sql, argument) > 0) {
                database.signals().raise(connection, TOPIC);
            }
        });
    }

    List<Row> read() throws IOException {
        return database.reserved()
                .list(
                        """
                SELECT r.id, r.name, r.version, r.commit_id, r.since, c.replica IS NOT NULL, r.public_key, r.expires_at
                FROM runboard_replicas r LEFT JOIN runboard_coordinators c ON c.replica = r.id
                WHERE r.board = ? ORDER BY r.since, r.id""",
                        row -> {
                            String version = row.getString(3);
                            String commit = row.getString(4);
                            Release release = version == null && commit == null ? null : new Release(version, commit);
                            return new Row(
                                    new Replica(
                                            row.getString(1),
                                            row.getString(2),
                                            release,
                                            row.getTimestamp(5).getTime()),
                                    row.getBoolean(6),
                                    row.getString(7),
                                    row.getTimestamp(8).getTime());
                        },
                        database.board());
    }

    /** The lock holds off a deletion of the row, but not its renewal. */
    static boolean holds(Connection connection, Replica life) throws SQLException, IOException {
        return Sql.first(
                        connection,
                        "SELECT 1 FROM runboard_replicas WHERE id = ? FOR KEY SHARE",
                        row -> true,
                        life.id())
                .isPresent();
    }
}
