package dev.runboard.access;

import java.time.Clock;
import java.time.Duration;

/** The codes of sign-in links that are neither used nor expired. */
public interface LinkCodes {
    void add(String code, Duration lifetime);

    boolean holds(String code);

    /** True for one caller at most. */
    boolean take(String code);

    /** For a board of one process. */
    static LinkCodes inMemory(Clock clock) {
        return new RememberedCodes(clock);
    }
}
