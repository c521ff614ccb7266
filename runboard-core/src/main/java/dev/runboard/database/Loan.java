package dev.runboard.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;

/** A borrowed connection, which goes back as it came. */
final class Loan implements AutoCloseable {
    private final Connections lender;
    private final Connection connection;
    private boolean autoCommit;
    private boolean readOnly;
    private int networkTimeout;
    private boolean broken;

    Loan(Connections lender, Patience patience) throws SQLException {
        this.lender = lender;
        connection = lender.borrow();
        try {
            autoCommit = connection.getAutoCommit();
            networkTimeout = swapNetworkTimeout(patience.network());
            connection.setAutoCommit(true);
            readOnly = connection.isReadOnly();
            if (readOnly) {
                connection.setReadOnly(false);
            }
        } catch (SQLException | RuntimeException e) {
            lender.giveBack(connection, true);
            throw e;
        }
    }

    private int swapNetworkTimeout(int millis) throws SQLException {
        try {
            int before = connection.getNetworkTimeout();
            connection.setNetworkTimeout(Runnable::run, millis);
            return before;
        } catch (SQLFeatureNotSupportedException notPostgres) {
            // It is about to be refused, by name.
            return 0;
        }
    }

    Connection connection() {
        return connection;
    }

    void broke() {
        broken = true;
    }

    @Override
    public void close() {
        try {
            if (readOnly) {
                connection.setReadOnly(true);
            }
            connection.setAutoCommit(autoCommit);
            swapNetworkTimeout(networkTimeout);
        } catch (SQLException | RuntimeException e) {
            broken = true;
        }
        try {
            lender.giveBack(connection, broken);
        } catch (SQLException | RuntimeException e) {
            // The work's outcome stands, and the pool knows best what to do with a connection that will not close.
        }
    }
}
