package dev.runboard.junit.listener;

import dev.runboard.junit.publishing.Publication;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Holds a test back until the board knows that it has begun, so that a halt or a crash leaves it named. In a rush of
 * quick tests that would cost too much, so it waits for no more than a small share of the time.
 */
final class HeadStart implements TestExecutionListener {
    private static final long ALLOWANCE = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int ONE_PART_IN = 20;

    private final Publication publication;
    private final long since = System.nanoTime();
    private final AtomicLong waited = new AtomicLong();

    HeadStart(Publication publication) {
        this.publication = publication;
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        publication.awaitArrival();
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        long now = System.nanoTime();
        if (test.isTest() && waited.get() < ALLOWANCE + (now - since) / ONE_PART_IN) {
            publication.awaitArrival();
            waited.addAndGet(System.nanoTime() - now);
        }
    }
}
