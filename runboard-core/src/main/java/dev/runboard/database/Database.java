package dev.runboard.database;

import dev.runboard.threads.Daemons;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One board's part of a PostgreSQL database whose tables are current. Safe for any thread. */
public final class Database extends Transactions implements AutoCloseable {
    private final Connections connections;
    private final Outage outage;
    private final Lane ordinary;
    private final Lane reservedLane;
    private final Transactions reserved;
    private final int board;
    private final Signals signals;

    private Database(
            Connections connections, Outage outage, Lane ordinary, Lane reservedLane, int board, ClassLoader loader) {
        super(ordinary);
        this.connections = connections;
        this.outage = outage;
        this.ordinary = ordinary;
        this.reservedLane = reservedLane;
        this.board = board;
        reserved = new Transactions(reservedLane);
        signals = new Signals(reserved, board, new Daemons("signals", loader));
    }

    /** Connects, migrates and finds the board. The connections are closed with it, or at once if this fails. */
    public static Database open(Connections connections, DatabaseOptions options, ClassLoader loader)
            throws IOException {
        return open(connections, options, loader, Patience.ORDINARY, Patience.RESERVED);
    }

    static Database open(
            Connections connections, DatabaseOptions options, ClassLoader loader, Patience usual, Patience brief)
            throws IOException {
        Outage outage = new Outage();
        Lane ordinary =
                new Lane(connections, outage, usual, options.connections() - 1, new Daemons("database", loader));
        Lane reserved = new Lane(connections, outage, brief, 1, new Daemons("database-reserved", loader));
        try {
            ordinary.call(Migrations::requirePostgres);
            int board = new Transactions(ordinary).transact(connection -> {
                Migrations.bringUpToDate(connection, options.migrate());
                return boardOf(connection, options);
            });
            return new Database(connections, outage, ordinary, reserved, board, loader);
        } catch (IOException | RuntimeException e) {
            ordinary.shutDown();
            ordinary.awaitEnd();
            connections.close();
            throw e;
        }
    }

    private static int boardOf(Connection connection, DatabaseOptions options) throws SQLException, IOException {
        Object[] key = {options.name(), options.environment()};
        Sql.update(
                connection,
                "INSERT INTO runboard_boards (name, environment) VALUES (?, ?) ON CONFLICT DO NOTHING",
                key);
        return Sql.first(
                        connection,
                        "SELECT id FROM runboard_boards WHERE name = ? AND environment = ?",
                        row -> row.getInt(1),
                        key)
                .orElseThrow();
    }

    /** What every row of this board has in its {@code board} column. */
    public int board() {
        return board;
    }

    /** A connection that other work cannot take, with short timeouts. Only for the lease and the signals. */
    public Transactions reserved() {
        return reserved;
    }

    public Signals signals() {
        return signals;
    }

    /** Why the database is away, for the page. Empty while it answers. */
    public Optional<String> trouble() {
        return Optional.ofNullable(outage.cause()).map(cause -> new DatabaseAway(cause).getMessage());
    }

    /** The listener hears the same at once and with each change, and null while the database answers. */
    void onTrouble(Consumer<@Nullable String> listener) {
        outage.reportTo(listener);
    }

    @Override
    public void close() {
        signals.stop();
        ordinary.shutDown();
        reservedLane.shutDown();
        ordinary.awaitEnd();
        reservedLane.awaitEnd();
        signals.awaitEnd();
        connections.close();
    }
}
