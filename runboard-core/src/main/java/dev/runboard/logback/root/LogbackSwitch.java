package dev.runboard.logback.root;

import dev.runboard.trouble.Notices;

/** Obeys {@code runboard.logback}. It can be loaded without Logback. */
public final class LogbackSwitch {
    private LogbackSwitch() {}

    /** Returns what switches it off again. Where Logback is not in use, it says so and does nothing. */
    public static Runnable turnOn(Notices notices) {
        try {
            Runnable off = RootAppender.install();
            if (off != null) {
                return off;
            }
        } catch (RuntimeException | LinkageError e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Logback cannot be reached", e);
        }
        notices.raise(
                "logback",
                "runboard.logback is on, but this application does not log through Logback, so its lines are not shown under steps. Use Logback, or remove the setting.");
        return () -> {};
    }
}
