package dev.runboard.database;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Transactions at READ COMMITTED, whatever the pool's default. Each has bounded waits, and an interrupt neither stops
 * one nor is lost. Every failure is an {@link IOException}: {@link DatabaseAway} where trying later may help. What the
 * work itself throws is passed on after a rollback.
 */
public sealed class Transactions permits Database {
    /** Not READ WRITE, which would overrule an operator who has made the database read-only. */
    private static final String MODE = "TRANSACTION ISOLATION LEVEL READ COMMITTED; ";

    private final Lane lane;
    private final String limits;

    Transactions(Lane lane) {
        this.lane = lane;
        limits = lane.patience().limits();
    }

    public final <T extends @Nullable Object> T transact(Work<T> work) throws IOException {
        return lane.call(connection -> {
            connection.setAutoCommit(false);
            try (Statement statement = connection.createStatement()) {
                statement.execute("SET " + MODE + limits);
                T result = work.in(connection);
                connection.commit();
                return result;
            } catch (SQLException | IOException | RuntimeException | Error e) {
                rollBack(connection);
                throw e;
            }
        });
    }

    /** A transaction with no result. */
    public final void run(Work.Effect work) throws IOException {
        transact(connection -> {
            work.in(connection);
            return true;
        });
    }

    /** One statement as a transaction of its own, in one round trip. Returns how many rows changed. */
    public final int update(String sql, @Nullable Object... arguments) throws IOException {
        return single(sql, arguments, Statement::getUpdateCount);
    }

    /** The same for a statement that returns rows. */
    public final <T> List<T> list(String sql, Sql.Row<T> row, @Nullable Object... arguments) throws IOException {
        return single(sql, arguments, statement -> Sql.all(statement.getResultSet(), row));
    }

    public final <T> Optional<T> first(String sql, Sql.Row<T> row, @Nullable Object... arguments) throws IOException {
        return list(sql, row, arguments).stream().findFirst();
    }

    final boolean isThere() {
        return lane.isThere();
    }

    private interface Result<T> {
        T of(Statement statement) throws SQLException, IOException;
    }

    private <T> T single(String sql, @Nullable Object[] arguments, Result<T> result) throws IOException {
        String opening = "START " + MODE + limits + "; ";
        return lane.call(connection -> {
            try (PreparedStatement statement = connection.prepareStatement(opening + sql + "\n; COMMIT")) {
                Sql.bind(statement, arguments);
                statement.execute();
                for (int at = opening.indexOf(';'); at >= 0; at = opening.indexOf(';', at + 1)) {
                    statement.getMoreResults();
                }
                return result.of(statement);
            } catch (SQLException e) {
                rollBack(connection);
                throw e;
            }
        });
    }

    private static void rollBack(Connection connection) {
        try {
            connection.setAutoCommit(false);
            connection.rollback();
        } catch (SQLException e) {
            // The connection is lost, and the server rolls back by itself. The first failure is the one to tell.
        }
    }
}
