package dev.runboard.cli.terminal;

/** How a command ends. */
public final class ExitCode {
    public static final int DONE = 0;
    /** The run that was awaited has ended, and not with a pass; or the slices fall short of what was asked. */
    public static final int NOT_PASSED = 1;

    public static final int TROUBLE = 2;

    private ExitCode() {}
}
