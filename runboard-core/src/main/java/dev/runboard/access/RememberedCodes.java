package dev.runboard.access;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Codes that end with the process. */
final class RememberedCodes implements LinkCodes {
    private final Clock clock;
    private final Map<String, Long> expiries = new HashMap<>();

    RememberedCodes(Clock clock) {
        this.clock = clock;
    }

    @Override
    public synchronized void add(String code, Duration lifetime) {
        expiries.put(code, clock.millis() + lifetime.toMillis());
    }

    @Override
    public synchronized boolean holds(String code) {
        dropExpired();
        return expiries.containsKey(code);
    }

    @Override
    public synchronized boolean take(String offered) {
        dropExpired();
        return expiries.keySet().removeIf(code -> RandomText.matches(offered, code));
    }

    private void dropExpired() {
        expiries.values().removeIf(expiry -> clock.millis() > expiry);
    }
}
