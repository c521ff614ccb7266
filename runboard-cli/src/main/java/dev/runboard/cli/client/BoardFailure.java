package dev.runboard.cli.client;

import dev.runboard.cli.terminal.CommandFailure;

/** A call to the board that did not succeed. */
public final class BoardFailure extends CommandFailure {
    static final int NO_ANSWER = 0;
    private static final long serialVersionUID = 1L;

    private final int status;
    private final boolean fromBoard;

    BoardFailure(int status, String message) {
        this(status, message, false);
    }

    BoardFailure(int status, String message, boolean fromBoard) {
        super(message);
        this.fromBoard = fromBoard;
        this.status = status;
    }

    /** The HTTP status, or 0 if there was no whole answer. */
    public int status() {
        return status;
    }

    /** Whether the board itself said no, and so has not done what was asked. */
    public boolean isRefusal() {
        return fromBoard;
    }

    /** Whether a server answered that has no board at the address. */
    public boolean isNothingThere() {
        return status == 404 && !fromBoard;
    }

    /** Whether it is what a restart, a proxy or a busy board causes for a while. */
    public boolean mayPass() {
        return status == NO_ANSWER || status == 429 || (status >= 502 && status <= 504);
    }
}
