package dev.runboard.formats.exports;

import dev.runboard.model.RunSummary;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Bounds the exports that a board makes at once, since each holds a thread and a report holds a second outline too. */
public final class ExportRoom {
    private static final int PLACES = 8;

    /** A report of more tests than this takes half of the places. */
    private static final int LARGE_REPORT = 20_000;

    private int taken;

    public static int placesFor(ExportFormat format, RunSummary run) {
        return format == ExportFormat.HTML && run.counts().total() > LARGE_REPORT ? PLACES / 2 : 1;
    }

    public synchronized boolean has(int places) {
        return taken + places <= PLACES;
    }

    /** For one that was let in earlier, and cannot be turned away now. */
    public synchronized void take(int places) {
        taken += places;
    }

    /** False if they have not come free in that time. */
    public synchronized boolean takeWithin(int places, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (!has(places)) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                return false;
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        take(places);
        return true;
    }

    public synchronized void leave(int places) {
        taken -= places;
        notifyAll();
    }
}
