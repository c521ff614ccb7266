package dev.runboard.cli.terminal;

import dev.runboard.capture.Failures;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Shows Runboard's log, and the warnings of its libraries, as plain remarks. */
public final class PlainLog extends Handler {
    /** Held, since the log manager forgets the level of a logger that nobody holds. */
    private static final Logger OWN = Logger.getLogger("dev.runboard");

    private PlainLog() {}

    public static void install() {
        LogManager.getLogManager().reset();
        Logger all = Logger.getLogger("");
        all.setLevel(Level.WARNING);
        all.addHandler(new PlainLog());
        OWN.setLevel(Level.INFO);
    }

    @Override
    public void publish(LogRecord line) {
        Throwable thrown = line.getThrown();
        Output.remark(line.getMessage() + (thrown == null ? "" : "\n" + Failures.stack(thrown)));
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
