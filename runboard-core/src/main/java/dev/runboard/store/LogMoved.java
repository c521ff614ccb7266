package dev.runboard.store;

/** A log does not end where its writer thought: another got there first. Nothing was stored; catch up and try again. */
public final class LogMoved extends StoreFault {
    private static final long serialVersionUID = 1;

    public LogMoved(String id, long end) {
        super("The log of run " + id + " no longer ends at byte " + end + ". Try again.", null);
    }
}
