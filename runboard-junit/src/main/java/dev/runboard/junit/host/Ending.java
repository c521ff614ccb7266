package dev.runboard.junit.host;

import dev.runboard.threads.Daemons;
import dev.runboard.worker.ProcessSession;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Sees to it that a JVM which begins to exit does, whatever the shutdown hooks of its tests wait for. */
final class Ending {
    /** Long enough for a lane to tell its board who called {@code System.exit}. */
    private static final long LONGEST_MILLIS = 10_000;

    private static final int HALTED = 71;

    private final Daemons threads = new Daemons("ending", Ending.class.getClassLoader());

    void watch() {
        Thread watchdog = threads.newThread(() -> {
            sleep(LONGEST_MILLIS);
            Runtime.getRuntime().halt(HALTED);
        });
        Runtime.getRuntime().addShutdownHook(threads.newThread(watchdog::start));
    }

    /**
     * For a worker whose runner is gone, so that nobody else will end what it started.
     *
     * @param inMidRun they are then killed, as by a cancel; otherwise they are asked to end
     */
    void exit(boolean inMidRun) {
        ProcessHandle self = ProcessHandle.current();
        Stream.concat(self.descendants(), ProcessSession.ledBy(self.pid()).stream())
                .distinct()
                .toList()
                .forEach(inMidRun ? ProcessHandle::destroyForcibly : ProcessHandle::destroy);
        Runtime.getRuntime().exit(0);
    }

    /** Some tests interrupt every thread. */
    static void sleep(long millis) {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        for (long left; (left = deadline - System.nanoTime()) > 0; ) {
            try {
                TimeUnit.NANOSECONDS.sleep(left);
            } catch (InterruptedException byATest) {
                // It sleeps for the rest.
            }
        }
    }
}
