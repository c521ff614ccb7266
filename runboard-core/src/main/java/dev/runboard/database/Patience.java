package dev.runboard.database;

/**
 * How long a lane waits, in milliseconds.
 *
 * @param turn for a thread and a connection
 * @param statement for one statement, locks included; also for the next statement of an open transaction
 */
record Patience(int turn, int statement) {
    static final Patience ORDINARY = new Patience(10_000, 20_000);
    static final Patience RESERVED = new Patience(10_000, 5_000);

    /** Longer than a statement, so that a server which is there gets to say why it gave up. */
    int network() {
        return statement + statement / 4;
    }

    /** These end with the transaction, so that they reach neither the host nor another client of a pooler. */
    String limits() {
        return "SET LOCAL statement_timeout = " + statement + "; SET LOCAL lock_timeout = " + statement / 2
                + "; SET LOCAL idle_in_transaction_session_timeout = " + statement / 2;
    }
}
