package dev.runboard.access;

import dev.runboard.trouble.Notices;
import java.time.Clock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The one-use link that the log prints in place of the token. */
public final class SignInLink {
    private static final Duration LIFETIME = Duration.ofMinutes(10);

    private final Clock clock;
    private String mount;
    private @Nullable String code;
    private long expiresAt;

    /** The mount is a path until the host tells its full address. It never comes from a request, which could forge it. */
    public SignInLink(String mount, Clock clock) {
        this.mount = mount;
        this.clock = clock;
    }

    public synchronized void setMount(String address) {
        mount = address;
    }

    /** Prints a new link unless the last one still works, so visitors cannot flood the log. */
    public synchronized void printIfNoneValid() {
        if (code == null || clock.millis() > expiresAt) {
            code = RandomText.ofBytes(16);
            expiresAt = clock.millis() + LIFETIME.toMillis();
            Notices.LOG.log(
                    System.Logger.Level.INFO,
                    "Runboard sign-in link (one use, " + LIFETIME.toMinutes() + " minutes): " + mount + "/sign-in?code="
                            + code);
        }
    }

    public synchronized boolean redeem(String offered) {
        boolean valid = code != null && clock.millis() <= expiresAt && RandomText.matches(offered, code);
        if (valid) {
            code = null;
        }
        return valid;
    }
}
