package dev.runboard.database;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Connections to a URL, kept between uses. There are never more than the database has threads. */
final class OwnConnections implements Connections {
    private static final long TRUSTED_IDLE_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int CHECK_SECONDS = 2;

    private record Idle(Connection connection, long since) {}

    private final String url;
    private final Properties properties = new Properties();
    private final List<String> secrets;
    private final ClassLoader loader;
    private final Deque<Idle> idle = new ArrayDeque<>();
    private boolean closed;

    OwnConnections(String url, @Nullable String user, @Nullable String password, ClassLoader loader) {
        this.url = url;
        this.loader = loader;
        secrets = Passwords.of(url, password);
        // What the URL says comes before these.
        properties.setProperty("ApplicationName", "Runboard");
        properties.setProperty("connectTimeout", "5");
        properties.setProperty("socketTimeout", "30");
        properties.setProperty("tcpKeepAlive", "true");
        // Behind a pooler in transaction mode, a statement's name may be unknown, or stand for another client's.
        properties.setProperty("prepareThreshold", "0");
        if (user != null) {
            properties.setProperty("user", user);
        }
        if (password != null) {
            properties.setProperty("password", password);
        }
    }

    @Override
    public Connection borrow() throws SQLException {
        for (Idle kept = take(); kept != null; kept = take()) {
            if (System.nanoTime() - kept.since() < TRUSTED_IDLE_NANOS
                    || kept.connection().isValid(CHECK_SECONDS)) {
                return kept.connection();
            }
            discard(kept.connection());
        }
        Connection fresh = driver().connect(url, properties);
        if (fresh == null) {
            throw new SQLException(
                    "The driver does not take runboard.jdbc.url. Write it as jdbc:postgresql://host:5432/database.");
        }
        return fresh;
    }

    /** Not through DriverManager, which does not see a web application's jars, and quotes the URL in its errors. */
    private Driver driver() throws SQLException {
        try {
            return Class.forName("org.postgresql.Driver", true, loader)
                    .asSubclass(Driver.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new SQLException(
                    "PostgreSQL's JDBC driver is not on the class path. Add org.postgresql:postgresql.", e);
        }
    }

    private synchronized @Nullable Idle take() {
        return idle.pollFirst();
    }

    @Override
    public void giveBack(Connection connection, boolean broken) {
        if (broken) {
            // Whatever broke one has most likely broken the others.
            discardIdle();
        }
        if (broken || !keep(connection)) {
            discard(connection);
        }
    }

    private synchronized boolean keep(Connection connection) {
        return !closed && idle.offerFirst(new Idle(connection, System.nanoTime()));
    }

    @Override
    public List<String> secrets() {
        return secrets;
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        discardIdle();
    }

    private void discardIdle() {
        for (Idle kept = take(); kept != null; kept = take()) {
            discard(kept.connection());
        }
    }

    private static void discard(Connection connection) {
        try {
            connection.close();
        } catch (SQLException e) {
            // It is of no more use either way.
        }
    }
}
