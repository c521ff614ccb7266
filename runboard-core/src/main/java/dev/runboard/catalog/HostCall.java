package dev.runboard.catalog;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * The host's code, called on a thread of our own: it may block, and must then hold up neither the host's request
 * threads nor its shutdown. It also must not run as whichever viewer happened to ask first.
 */
public final class HostCall {
    private final FutureTask<Boolean> task;
    private final long deadline;

    public HostCall(ThreadFactory threads, Duration patience, Runnable work) {
        task = new FutureTask<>(work, true);
        deadline = System.nanoTime() + patience.toNanos();
        threads.newThread(task).start();
    }

    /** Whether it has returned. All callers share one deadline, so past it none of them waits. */
    public boolean await() {
        try {
            return task.get(Math.max(0, deadline - System.nanoTime()), TimeUnit.NANOSECONDS);
        } catch (TimeoutException | CancellationException e) {
            return false;
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    boolean done() {
        return task.isDone();
    }

    public void interrupt() {
        task.cancel(true);
    }
}
