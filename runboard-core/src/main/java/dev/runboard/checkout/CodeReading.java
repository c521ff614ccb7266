package dev.runboard.checkout;

import dev.runboard.model.Checkout;
import dev.runboard.threads.Daemons;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads what is checked out in a folder, uncommitted edits included, on a thread of its own. Where git is missing, fails
 * or is too slow, the edits stay unknown. Nothing here throws.
 */
public final class CodeReading {
    private static final long GLANCE_MILLIS = 5;

    private final Path folder;
    private final long deadline;
    private final Thread thread;
    private volatile @Nullable Checkout found;
    private volatile boolean over;

    CodeReading(Path folder, Duration limit, String git) {
        this.folder = folder;
        deadline = System.nanoTime() + limit.toNanos();
        thread = new Daemons("checkout", ClassLoader.getSystemClassLoader()).newThread(() -> read(git));
        thread.start();
    }

    public static CodeReading begin(Path folder, Duration limit) {
        return new CodeReading(folder, limit, "git");
    }

    private void read(String git) {
        try {
            Checkout checkout = Checkouts.containing(folder).orElse(null);
            found = checkout;
            if (checkout != null && checkout.path() != null && checkout.commit() != null) {
                found = checkout.withEdits(new Edits(git, this::timeIsUp).in(Path.of(checkout.path())));
            }
        } catch (IOException | GeneralSecurityException | InterruptedException | RuntimeException unknown) {
            // A checkout without its edits says just that.
        }
    }

    private boolean timeIsUp() {
        return over || System.nanoTime() - deadline >= 0;
    }

    /** Waits until it is read, the limit has passed or the caller is in a hurry, and ends the reading. */
    public Optional<Checkout> await(BooleanSupplier hurry) {
        while (thread.isAlive()
                && !timeIsUp()
                && !hurry.getAsBoolean()
                && !Thread.currentThread().isInterrupted()) {
            join(GLANCE_MILLIS);
        }
        over = true;
        return Optional.ofNullable(found).or(() -> Checkouts.containing(folder));
    }

    /** Ends the reading, and gives its thread a moment to go. */
    public void stop() {
        over = true;
        join(200);
    }

    private void join(long millis) {
        try {
            thread.join(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
