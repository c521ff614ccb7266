package dev.runboard.cli.client;

import dev.runboard.cli.terminal.CommandFailure;

/** A call to the board that did not succeed. */
public final class BoardFailure extends CommandFailure {
    static final int NO_ANSWER = 0;
    private static final long serialVersionUID = 1L;

    private final int status;

    BoardFailure(int status, String message) {
        super(message);
        this.status = status;
    }

    /** The HTTP status, or 0 if there was no whole answer. */
    public int status() {
        return status;
    }

    /** Whether it is what a restart, a proxy or a busy board causes for a while. */
    public boolean mayPass() {
        return status == NO_ANSWER || status == 429 || (status >= 502 && status <= 504);
    }
}
