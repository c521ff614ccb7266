package dev.runboard.plans;

import java.util.Locale;

/** What a person can tell a plan to do. */
public enum Control {
    TOP_UP,
    PAUSE,
    RESUME,
    HALT,
    HALT_ALL,
    START_OVER;

    /** As a route and a command spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
