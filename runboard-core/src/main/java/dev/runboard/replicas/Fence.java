package dev.runboard.replicas;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;

/** Lets a transaction go on only while one life of a replica lasts. */
@FunctionalInterface
public interface Fence {
    /** For a replica that is alone. */
    Fence NONE = connection -> {};

    /**
     * Call it first in a transaction. Nobody can declare the replica dead between this and the commit.
     *
     * @throws Expelled if it has been declared dead
     */
    void check(Connection connection) throws SQLException, IOException;
}
