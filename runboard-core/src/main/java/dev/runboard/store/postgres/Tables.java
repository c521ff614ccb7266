package dev.runboard.store.postgres;

import dev.runboard.database.Database;
import dev.runboard.database.DatabaseAway;
import dev.runboard.database.Signals;
import dev.runboard.database.Sql;
import dev.runboard.database.Work;
import dev.runboard.store.StoreFault;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The way of the store's statements to the database. Every failure comes back in a store's words. */
final class Tables {
    final int board;
    private final Database database;

    Tables(Database database) {
        this.database = database;
        board = database.board();
    }

    <T> List<T> list(String sql, Sql.Row<T> row, @Nullable Object... arguments) throws IOException {
        return worded(() -> database.list(sql, row, arguments));
    }

    <T> Optional<T> first(String sql, Sql.Row<T> row, @Nullable Object... arguments) throws IOException {
        return list(sql, row, arguments).stream().findFirst();
    }

    /** Whether any row changed. */
    boolean update(String sql, @Nullable Object... arguments) throws IOException {
        return worded(() -> database.update(sql, arguments)) > 0;
    }

    /** Raises the signal and runs a statement that has it as {@code signal}, in one round trip. Whether any row changed. */
    boolean signalling(String rest, @Nullable Object... arguments) throws IOException {
        database.signals().hurry();
        return update(
                "WITH signal AS (" + Signals.RAISE + ") " + rest,
                Stream.concat(Stream.of(board, PostgresStore.TOPIC), Arrays.stream(arguments))
                        .toArray());
    }

    void onSignal(Runnable listener) {
        database.signals().on(PostgresStore.TOPIC, listener::run);
    }

    /** Returns the revision for a run that this transaction changes. */
    long raise(Connection connection) throws SQLException, IOException {
        return database.signals().raise(connection, PostgresStore.TOPIC);
    }

    /** A transaction that is committed only if its work returns true. */
    boolean allOrNothing(Work<Boolean> work) throws IOException {
        return worded(() -> database.transact(connection -> {
            boolean keep = work.in(connection);
            if (!keep) {
                connection.rollback();
            }
            return keep;
        }));
    }

    private interface Call<T> {
        T make() throws IOException;
    }

    private static <T> T worded(Call<T> call) throws IOException {
        try {
            return call.make();
        } catch (DatabaseAway | StoreFault e) {
            throw e;
        } catch (IOException e) {
            throw new StoreFault(String.valueOf(e.getMessage()), e);
        }
    }
}
