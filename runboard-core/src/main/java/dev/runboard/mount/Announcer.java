package dev.runboard.mount;

import dev.runboard.access.TokenFile;
import dev.runboard.access.Tokens;
import dev.runboard.announce.Announcement;
import dev.runboard.announce.Announcements;
import dev.runboard.checkout.Checkouts;
import dev.runboard.http.Request;
import dev.runboard.model.Checkout;
import dev.runboard.settings.AccessMode;
import dev.runboard.settings.Settings;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/**
 * Keeps this board's announcement in place, from when it is wanted until the board closes. A host's is wanted once
 * somebody looks at its console: before that, nobody would see the test runs, and its store need not start.
 */
final class Announcer {
    /** How often a viewer's request checks that nobody has deleted the file. */
    private static final long CHECK_MILLIS = 5_000;

    private final Settings settings;
    private final Tokens tokens;
    private final Notices notices;
    private final Clock clock;
    private volatile long checkAt = Long.MIN_VALUE;
    private @Nullable String mount;
    private @Nullable Path file;
    private boolean closed;

    Announcer(Settings settings, Tokens tokens, Notices notices, Clock clock) {
        this.settings = settings;
        this.tokens = tokens;
        this.notices = notices;
        this.clock = clock;
    }

    /** The address is only a path in a WAR, whose container does not say where it listens. */
    synchronized void mountedAt(String address) {
        mount = address;
        if (settings.standalone() && settings.faults().isEmpty()) {
            announce(address);
        }
    }

    void viewed(Request request) {
        if (clock.millis() >= checkAt) {
            announceIfMissing(request);
        }
    }

    private synchronized void announceIfMissing(Request request) {
        if (mount == null) {
            return;
        }
        checkAt = clock.millis() + CHECK_MILLIS;
        if (file == null || !Files.exists(file)) {
            String origin = mount.startsWith("/") ? request.localOrigin() : "";
            if (origin != null) {
                announce(origin + mount);
            }
        }
    }

    private void announce(String url) {
        if (closed) {
            return;
        }
        try {
            Path checkout = settings.standalone() ? null : ownCheckout();
            long pid = ProcessHandle.current().pid();
            file = Announcements.write(
                    settings.home(), new Announcement(url, tokens.publishOnly(), pid, settings.folder(), checkout));
            notices.clear("announcement");
            if (settings.access() != AccessMode.TOKEN) {
                TokenFile.keepPublishOnly(settings.folder(), tokens.publishOnly());
            }
        } catch (IOException | RuntimeException e) {
            String trouble = "Test runs will not find this board, as it cannot announce itself in " + settings.home()
                    + " (" + e + "). Set runboard.home to a folder that can be written, or give them runboard.url.";
            // A deployed host often has no home to write to, and no test run beside it.
            if (settings.standalone()) {
                notices.raise("announcement", trouble);
            } else {
                Notices.LOG.log(System.Logger.Level.DEBUG, trouble);
            }
        }
    }

    private static Path ownCheckout() throws IOException {
        Path working = Path.of("").toRealPath();
        return Checkouts.containing(working).map(Checkout::path).map(Path::of).orElse(working);
    }

    synchronized void close() {
        closed = true;
        try {
            if (file != null) {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The announcement stays until a test run tidies it away", e);
        }
    }
}
