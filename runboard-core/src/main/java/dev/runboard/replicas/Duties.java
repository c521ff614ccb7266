package dev.runboard.replicas;

import static java.util.Objects.requireNonNull;

import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Tells a replica's parts what has become of it. They do that on a thread of their own, so that they cannot delay the lease. */
final class Duties {
    private record Role(Replicas.Takeover begin, Runnable end) {}

    final List<Runnable> onExpelled = new CopyOnWriteArrayList<>();

    private final ExecutorService thread;
    private final Notices notices;
    private final AtomicBoolean beginning = new AtomicBoolean();
    private volatile @Nullable Role role;
    private volatile boolean begun;
    private volatile boolean givingUp;

    Duties(Daemons daemons, Notices notices) {
        thread = Executors.newSingleThreadExecutor(daemons);
        this.notices = notices;
    }

    void stand(Replicas.Takeover begin, Runnable end) {
        role = new Role(begin, end);
    }

    boolean stands() {
        return role != null && !thread.isShutdown();
    }

    /** Called for as long as the replica is the coordinator, so that a takeover that failed is tried again. */
    void coordinate(Fence term) {
        if (!begun && beginning.compareAndSet(false, true)) {
            later(() -> begin(term));
        }
    }

    private void begin(Fence term) {
        try {
            if (!begun) {
                requireNonNull(role).begin().begin(term);
                begun = true;
            }
            notices.clear("takeover");
        } catch (IOException | RuntimeException e) {
            notices.raise(
                    "takeover",
                    "This replica could not take over as the coordinator, and keeps trying: " + e.getMessage());
        } finally {
            beginning.set(false);
        }
    }

    boolean isGivingUp() {
        return givingUp;
    }

    void expelled(Runnable whenRoleIsGivenUp) {
        givingUp = true;
        onExpelled.forEach(this::later);
        later(() -> {
            notices.clear("takeover");
            try {
                if (begun) {
                    begun = false;
                    requireNonNull(role).end().run();
                }
            } finally {
                givingUp = false;
                whenRoleIsGivenUp.run();
            }
        });
    }

    private void later(Runnable duty) {
        try {
            thread.execute(() -> {
                try {
                    if (!thread.isShutdown()) {
                        duty.run();
                    }
                } catch (RuntimeException e) {
                    Notices.LOG.log(
                            System.Logger.Level.WARNING, "Runboard could not follow a change of its replicas", e);
                }
            });
        } catch (RejectedExecutionException e) {
            // The replica is leaving, and its parts are closed by their owner.
        }
    }

    void close() {
        thread.shutdown();
        Daemons.awaitEnd(thread);
    }
}
