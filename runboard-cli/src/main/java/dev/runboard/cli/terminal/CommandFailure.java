package dev.runboard.cli.terminal;

/** Ends a command with a message, and no stack trace. The message gives the cause and the remedy. */
public class CommandFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CommandFailure(String message) {
        super(message);
    }
}
