package dev.runboard.database;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One caller's place in a lane. Either the caller gives up or its work begins, never both. */
final class Turn<T extends @Nullable Object> {
    enum Stage {
        QUEUED,
        CONNECTING,
        WORKING,
        GIVEN_UP
    }

    private final AtomicReference<Stage> stage = new AtomicReference<>(Stage.QUEUED);
    final CompletableFuture<T> outcome = new CompletableFuture<>();

    boolean move(Stage from, Stage to) {
        return stage.compareAndSet(from, to);
    }

    /** Waits for the outcome, however long that takes. */
    T result() throws IOException {
        Throwable failure = outcome.handle((value, thrown) -> thrown).join();
        if (failure instanceof IOException io) {
            throw io;
        } else if (failure instanceof RuntimeException unchecked) {
            throw unchecked;
        } else if (failure instanceof Error error) {
            throw error;
        }
        return outcome.join();
    }

    /** Whether it ended in time. An interrupt is kept for later: a cancelled step still has events to store. */
    static boolean await(CompletableFuture<?> future, long nanos) {
        long until = System.nanoTime() + nanos;
        boolean interrupted = false;
        while (!future.isDone() && until - System.nanoTime() > 0) {
            try {
                future.get(until - System.nanoTime(), TimeUnit.NANOSECONDS);
            } catch (InterruptedException e) {
                interrupted = true;
            } catch (ExecutionException | TimeoutException e) {
                break;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return future.isDone();
    }
}
