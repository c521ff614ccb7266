package dev.runboard.replicas;

import java.time.Duration;

/** How long a replica may be silent before the others declare it dead. */
public record Lease(Duration length) {
    private static final Duration LONGEST = Duration.ofSeconds(30);
    private static final long MOST_BETWEEN_RENEWALS_MILLIS = 2000;

    /** A board may wait for ever (zero) or for long for a silent publisher, but nothing is scheduled while it waits for a coordinator. */
    public static Lease of(Duration orphanAfter) {
        return new Lease(orphanAfter.isZero() || orphanAfter.compareTo(LONGEST) > 0 ? LONGEST : orphanAfter);
    }

    long betweenRenewalsMillis() {
        return Math.min(length.toMillis() / 6, MOST_BETWEEN_RENEWALS_MILLIS);
    }
}
