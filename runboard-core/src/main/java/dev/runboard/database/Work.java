package dev.runboard.database;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * The body of a transaction. It runs on one of the database's threads while its caller waits, so it must not take a lock
 * that the caller holds, call the {@link Database} again, or wait for anything but its statements.
 */
@FunctionalInterface
public interface Work<T extends @Nullable Object> {
    T in(Connection connection) throws SQLException, IOException;

    /** The same, with no result. */
    @FunctionalInterface
    interface Effect {
        void in(Connection connection) throws SQLException, IOException;
    }
}
