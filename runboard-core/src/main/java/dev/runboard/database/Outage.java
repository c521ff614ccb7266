package dev.runboard.database;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Whether the database is away. While it is, callers share one attempt to reach it and do not queue up. */
final class Outage {
    private static final long ATTEMPT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private volatile @Nullable String cause;
    private CompletableFuture<?> attempt = CompletableFuture.completedFuture(null);
    private Consumer<@Nullable String> listener = trouble -> {};
    private long worthWaitingUntil;

    @Nullable
    String cause() {
        return cause;
    }

    synchronized void reportTo(Consumer<@Nullable String> heard) {
        listener = heard;
        change(cause);
    }

    private synchronized void change(@Nullable String why) {
        cause = why;
        listener.accept(why == null ? null : new DatabaseAway(why).getMessage());
    }

    DatabaseAway begin(String why) {
        change(why);
        return new DatabaseAway(why);
    }

    void end() {
        change(null);
    }

    /** Returns if the database is there. No caller waits for an attempt that is older than half a second. */
    void requireOver(Supplier<CompletableFuture<?>> reach) throws DatabaseAway {
        if (cause == null) {
            return;
        }
        CompletableFuture<?> shared;
        long until;
        synchronized (this) {
            if (attempt.isDone()) {
                attempt = reach.get();
                worthWaitingUntil = System.nanoTime() + ATTEMPT_NANOS;
            }
            shared = attempt;
            until = worthWaitingUntil;
        }
        Turn.await(shared, until - System.nanoTime());
        String still = cause;
        if (still != null) {
            throw new DatabaseAway(still);
        }
    }
}
