package dev.runboard.board;

import dev.runboard.replicas.Fence;
import dev.runboard.runs.Runs;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Builds the coordinator's parts when this replica gets the role, and closes them when it loses it. */
final class Coordination {
    private static final long TAKEOVER_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final long BETWEEN_LOOKS_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private record Term(Coordinator coordinator, Fence fence) {}

    private final Storage storage;
    private final Runs runs;
    private final @Nullable StoredView stored;
    private volatile @Nullable Term term;
    private volatile boolean closed;

    Coordination(Storage storage, Runs runs) {
        this.storage = storage;
        this.runs = runs;
        stored = storage.database() == null ? null : new StoredView(storage.database());
    }

    void stand(ReplicaParts parts) throws IOException {
        storage.replicas().onCoordinating(fence -> begin(parts, fence), this::end);
    }

    private synchronized void begin(ReplicaParts parts, Fence fence) throws IOException {
        if (closed) {
            return;
        }
        // Plans and publications go by the list of runs, which must have all that the last coordinator did.
        if (!runs.catchUp() || !storage.catchUp()) {
            throw new IOException(storage.trouble().orElse("It is still reading what the other replicas have stored."));
        }
        term = new Term(new Coordinator(parts, fence), fence);
        runs.coordinate(true);
        share(true);
    }

    private synchronized void end() {
        Term over = term;
        if (over != null && !closed) {
            term = null;
            runs.coordinate(false);
            over.coordinator().stopLaunching();
            over.coordinator().runners().close();
            over.coordinator().close(() -> {});
        }
    }

    Optional<Coordinator> present() {
        return Optional.ofNullable(term).map(Term::coordinator);
    }

    /** Waits for a takeover that this replica has begun. */
    Coordinator await() {
        long until = System.nanoTime() + TAKEOVER_NANOS;
        while (term == null
                && !closed
                && storage.replicas().coordinates()
                && storage.trouble().isEmpty()
                && until - System.nanoTime() > 0
                && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(BETWEEN_LOOKS_NANOS);
        }
        return present()
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.UNAVAILABLE,
                        storage.trouble().orElse("The role of coordinator is passing from one replica to another.")
                                + " Nothing was done. Try again in a moment."));
    }

    CoordinatorView view() {
        return present()
                .map(Coordinator::view)
                .orElseGet(() -> stored == null ? CoordinatorView.EMPTY : stored.latest());
    }

    /** Lets the other replicas see what has changed. What the database does not take is tried again by the timer. */
    void share(boolean evenIfUnchanged) {
        Term now = term;
        if (now != null && stored != null) {
            try {
                stored.write(now.coordinator(), now.fence(), evenIfUnchanged);
            } catch (IOException e) {
                Notices.LOG.log(System.Logger.Level.DEBUG, "The overview will be stored later", e);
            }
        }
    }

    /** No term begins or ends after this. The caller closes the coordinator, if there is one. */
    synchronized Optional<Coordinator> freeze() {
        closed = true;
        if (stored != null) {
            stored.close();
        }
        return present();
    }
}
