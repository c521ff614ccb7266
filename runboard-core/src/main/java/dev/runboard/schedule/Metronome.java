package dev.runboard.schedule;

import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** The thread that fires schedules. It exists only where they fire, and is their own since the catalog may make it wait. */
public final class Metronome implements AutoCloseable {
    private static final long BEAT_MILLIS = 250;

    private final ScheduledExecutorService thread;

    @SuppressWarnings("FutureReturnValueIgnored") // beat() catches what it throws
    public Metronome(Schedules schedules, ThreadFactory threads) {
        thread = Executors.newSingleThreadScheduledExecutor(threads);
        if (schedules.fires()) {
            thread.scheduleWithFixedDelay(() -> beat(schedules), 0, BEAT_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private static void beat(Schedules schedules) {
        try {
            schedules.tend();
        } catch (RuntimeException | OutOfMemoryError e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Schedules will try again", e);
        }
    }

    @Override
    public void close() {
        thread.shutdown();
        Daemons.awaitEnd(thread);
    }
}
