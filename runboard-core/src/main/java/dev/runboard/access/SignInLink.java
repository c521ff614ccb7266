package dev.runboard.access;

import dev.runboard.trouble.Notices;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The one-use links that stand in for the token, in the log or on a browser's command line. */
public final class SignInLink {
    private static final Duration LIFETIME = Duration.ofMinutes(10);

    private final Clock clock;
    private final List<Code> unused = new ArrayList<>();
    private String mount;

    private record Code(String text, long expiresAt, boolean printed) {}

    /** The mount is a path until the host tells its full address. It never comes from a request, which could forge it. */
    public SignInLink(String mount, Clock clock) {
        this.mount = mount;
        this.clock = clock;
    }

    public synchronized void setMount(String address) {
        mount = address;
    }

    public synchronized String mount() {
        return mount;
    }

    /** Prints a new link unless the last one still works, so visitors cannot flood the log. */
    public synchronized void printIfNoneValid() {
        dropExpired();
        if (unused.stream().noneMatch(Code::printed)) {
            Notices.LOG.log(
                    System.Logger.Level.INFO,
                    "Runboard sign-in link (one use, " + LIFETIME.toMinutes() + " minutes): " + add(true));
        }
    }

    /** A link beside the printed one, so that using either leaves the other good. */
    public synchronized String issue() {
        return add(false);
    }

    public synchronized boolean redeem(String offered) {
        dropExpired();
        return unused.removeIf(code -> RandomText.matches(offered, code.text()));
    }

    private String add(boolean printed) {
        Code code = new Code(RandomText.ofBytes(16), clock.millis() + LIFETIME.toMillis(), printed);
        unused.add(code);
        return mount + "/sign-in?code=" + code.text();
    }

    private void dropExpired() {
        unused.removeIf(code -> clock.millis() > code.expiresAt());
    }
}
