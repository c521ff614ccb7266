package dev.runboard.cli.terminal;

/** How a command ends. The code 1 is kept for an awaited run that did not pass. */
public final class ExitCode {
    public static final int DONE = 0;
    public static final int TROUBLE = 2;

    private ExitCode() {}
}
