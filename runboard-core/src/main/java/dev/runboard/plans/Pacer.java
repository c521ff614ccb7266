package dev.runboard.plans;

import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The thread that tends the plans: when it is woken, and at intervals. A board with no plan never starts it. */
final class Pacer {
    /** For what sends no word: a run's start, room in the queue, a new commit, the host being ready. */
    private static final long BETWEEN_LOOKS_MILLIS = 500;

    private final ScheduledExecutorService thread;
    private final Runnable tend;
    private final AtomicBoolean started = new AtomicBoolean();
    private final AtomicBoolean woken = new AtomicBoolean();

    Pacer(ThreadFactory threads, Runnable tend) {
        this.thread = Executors.newSingleThreadScheduledExecutor(threads);
        this.tend = tend;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // look() catches what it throws
    void start() {
        if (!started.getAndSet(true)) {
            unlessClosed(
                    () -> thread.scheduleWithFixedDelay(this::look, 0, BETWEEN_LOOKS_MILLIS, TimeUnit.MILLISECONDS));
        }
    }

    void wake() {
        if (started.get() && !woken.getAndSet(true)) {
            unlessClosed(() -> thread.execute(this::look));
        }
    }

    private static void unlessClosed(Runnable submit) {
        try {
            submit.run();
        } catch (RejectedExecutionException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Plans are no longer tended", e);
        }
    }

    private void look() {
        woken.set(false);
        try {
            tend.run();
        } catch (RuntimeException | OutOfMemoryError e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Plans will be tended again", e);
        }
    }

    void close() {
        thread.shutdown();
        Daemons.awaitEnd(thread);
    }
}
