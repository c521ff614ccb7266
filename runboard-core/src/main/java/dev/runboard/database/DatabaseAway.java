package dev.runboard.database;

import java.io.IOException;

/** The database cannot be reached, or has no time for us. Trying again later may work. A commit that was under way may have happened. */
public final class DatabaseAway extends IOException {
    private static final long serialVersionUID = 1;

    DatabaseAway(String cause) {
        super("Runboard's database is not answering (" + cause + ").");
    }
}
