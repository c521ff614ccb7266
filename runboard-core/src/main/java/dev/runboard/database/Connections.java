package dev.runboard.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Where connections come from. Only the database's own threads call it, so no transaction of the host's is in sight. */
public interface Connections extends AutoCloseable {
    Connection borrow() throws SQLException;

    /** A broken one must not be used again. */
    default void giveBack(Connection connection, boolean broken) throws SQLException {
        connection.close();
    }

    /** Texts that no message may hold. */
    default List<String> secrets() {
        return List.of();
    }

    @Override
    default void close() {}

    /** Borrows for one transaction at a time. */
    static Connections of(DataSource host) {
        return host::getConnection;
    }

    /** Keeps its own. The driver is looked for through the loader. */
    static Connections to(String url, @Nullable String user, @Nullable String password, ClassLoader loader) {
        return new OwnConnections(url, user, password, loader);
    }
}
