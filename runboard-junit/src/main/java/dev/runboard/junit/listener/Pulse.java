package dev.runboard.junit.listener;

import dev.runboard.capture.Failures;
import dev.runboard.event.RunEvent;
import dev.runboard.junit.publishing.Parcel;
import dev.runboard.threads.Daemons;
import java.time.Duration;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicLong;

/** What a lane does by the clock: it passes output on, measures the heap and sends heartbeats. */
final class Pulse {
    private static final long TICK_MILLIS = 250;
    private static final int TICKS_PER_HEARTBEAT = 12;
    /** Events in one tick. */
    private static final int RUSH = 100;

    private final Lane lane;
    private final Duration stall;
    private final AtomicLong peakMemory = new AtomicLong();
    private long addedBefore;
    private boolean rehearsed;

    Pulse(Lane lane, Duration stall) {
        this.lane = lane;
        this.stall = stall;
    }

    void start() {
        new Daemons("pulse", Pulse.class.getClassLoader()).newThread(this::beat).start();
    }

    private void beat() {
        try {
            for (long tick = 1; !lane.publication.awaitOff(TICK_MILLIS); tick++) {
                measure();
                lane.running.forEach(RunningTest::sendWholeLines);
                if (tick % TICKS_PER_HEARTBEAT == 0) {
                    RunEvent heartbeat = heartbeat();
                    lane.send(Parcel.Weight.IDLE, launch -> heartbeat);
                }
                lane.closeIfLeft();
                rehearseInALull();
            }
            lane.forgetExit();
        } catch (Throwable unexpected) {
            lane.publication.abandon(unexpected);
        }
    }

    /** In a rush of quick tests it would take processor time from them. */
    private void rehearseInALull() {
        long added = lane.publication.countAdded();
        if (!rehearsed && lane.publication.isConnected() && added - addedBefore < RUSH) {
            rehearsed = true;
            lane.failures.rehearse();
        }
        addedBefore = added;
    }

    private long measure() {
        Runtime jvm = Runtime.getRuntime();
        return peakMemory.accumulateAndGet(jvm.totalMemory() - jvm.freeMemory(), Math::max);
    }

    RunEvent heartbeat() {
        RunningTest stalled = lane.running.stream()
                .filter(test -> !stall.isZero() && test.age().compareTo(stall) >= 0)
                .min(Comparator.comparingLong(test -> test.startedAt))
                .orElse(null);
        return stalled == null
                ? new RunEvent.Heartbeat(measure(), null, null)
                : new RunEvent.Heartbeat(
                        measure(),
                        stalled.number,
                        Failures.stack("Thread " + stalled.thread.getName(), stalled.thread.getStackTrace()));
    }
}
