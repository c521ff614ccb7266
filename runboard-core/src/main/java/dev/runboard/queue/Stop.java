package dev.runboard.queue;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The ways to cancel many runs at once. */
public enum Stop {
    CLEAR_PENDING("Taken out of the queue"),
    KILL_ACTIVE("Killed"),
    STOP_ALL("Stopped with all other runs");

    private final String deed;

    Stop(String deed) {
        this.deed = deed;
    }

    /** As a route and a command spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether a run that is waiting, or else active, is among those that it cancels. */
    public boolean covers(boolean waiting) {
        return this == STOP_ALL || waiting == (this == CLEAR_PENDING);
    }

    String reason(@Nullable String user) {
        return deed + (user == null ? " on request." : " by " + user + ".");
    }
}
