package dev.runboard.access;

import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The one-use links that stand in for the token, in the log or on a browser's command line. */
public final class SignInLink {
    private static final Duration LIFETIME = Duration.ofMinutes(10);

    private final LinkCodes codes;
    private final AtomicBoolean printing = new AtomicBoolean();
    private volatile @Nullable String printed;
    private volatile String mount;

    /** The mount is a path until the host tells its full address. It never comes from a request, which could forge it. */
    public SignInLink(String mount, LinkCodes codes) {
        this.mount = mount;
        this.codes = codes;
    }

    public void setMount(String address) {
        mount = address;
    }

    public String mount() {
        return mount;
    }

    /** Prints a new link unless the last one still works, so visitors cannot flood the log. It never throws. */
    public void printIfNoneValid() {
        if (!printing.compareAndSet(false, true)) {
            return;
        }
        try {
            String last = printed;
            if (last == null || !codes.holds(last)) {
                String code = newCode();
                printed = code;
                Notices.LOG.log(
                        System.Logger.Level.INFO,
                        "Runboard sign-in link (one use, " + LIFETIME.toMinutes() + " minutes): " + address(code));
            }
        } catch (Refusal databaseAway) {
            // The next visitor makes it try again.
        } finally {
            printing.set(false);
        }
    }

    /** A link beside the printed one, so that using either leaves the other good. */
    public String issue() {
        return address(newCode());
    }

    public boolean redeem(String offered) {
        return codes.take(offered);
    }

    private String newCode() {
        String code = RandomText.ofBytes(16);
        codes.add(code, LIFETIME);
        return code;
    }

    private String address(String code) {
        return mount + "/sign-in?code=" + code;
    }
}
