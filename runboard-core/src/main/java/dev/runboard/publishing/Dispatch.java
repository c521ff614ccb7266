package dev.runboard.publishing;

import dev.runboard.model.Publication;
import dev.runboard.model.PublicationState;
import dev.runboard.model.RunSummary;
import dev.runboard.publishing.Freezer.Frozen;
import dev.runboard.runs.Runs;
import dev.runboard.trouble.Notices;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The line of accepted runs, and the one thread that takes their reports to the sink. A sink that will not return keeps
 * that thread: no second one is started, so the sink never has a run twice at once.
 */
final class Dispatch {
    private static final int MOST_WAITING = 10_000;

    /** How long an interrupted sink has to return, before the runs behind it fail too. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    /** A report that is with the sink. */
    private record Handover(RunSummary run, Thread thread, long since) {}

    private final Runs runs;
    private final Freezer freezer;
    private final Supplier<Destination> sink;
    private final HandoverMark mark;
    private final Outcomes outcomes;
    private final Duration timeout;
    private final Clock clock;
    private final ExecutorService thread;
    private final Deque<RunSummary> waiting = new ArrayDeque<>();
    private @Nullable Handover handover;
    private @Nullable Long givenUpAt;
    private boolean working;
    private boolean stopping;
    private boolean closed;

    Dispatch(
            Runs runs,
            Freezer freezer,
            Supplier<Destination> sink,
            HandoverMark mark,
            Outcomes outcomes,
            Duration timeout,
            Clock clock,
            ThreadFactory threads) {
        this.runs = runs;
        this.freezer = freezer;
        this.sink = sink;
        this.mark = mark;
        this.outcomes = outcomes;
        this.timeout = timeout;
        this.clock = clock;
        this.thread = Executors.newSingleThreadExecutor(threads);
    }

    /** Null if another run can be added. */
    synchronized @Nullable String whyNoRoom() {
        if (stopping) {
            return "The application is stopping. Try again when it is back.";
        }
        return waiting.size() < MOST_WAITING
                ? whyStuck()
                : MOST_WAITING + " runs are waiting to be published. Try again when there are fewer.";
    }

    private @Nullable String whyStuck() {
        return handover == null || givenUpAt == null || clock.millis() - givenUpAt < GRACE.toMillis()
                ? null
                : "The sink has not returned from run " + handover.run().id()
                        + ", and ignores interruption. Publish again once it has, or restart the application.";
    }

    synchronized void add(RunSummary accepted) {
        waiting.add(accepted);
        if (!working && !stopping) {
            thread.execute(this::work);
            working = true;
        }
    }

    private void work() {
        for (RunSummary accepted = next(); accepted != null; accepted = next()) {
            try {
                deliver(accepted);
            } catch (RuntimeException | Error e) {
                Notices.LOG.log(
                        System.Logger.Level.WARNING,
                        "What became of run " + accepted.id() + "'s report was not recorded",
                        e);
            }
        }
    }

    private synchronized @Nullable RunSummary next() {
        RunSummary next = stopping ? null : waiting.poll();
        working = next != null;
        return next;
    }

    private void deliver(RunSummary accepted) {
        URI address = null;
        String problem = null;
        try {
            if (hasArrived(accepted)) {
                return;
            }
            Frozen frozen = freezer.freeze(accepted);
            mark.set(accepted);
            if (!beginHandover(accepted)) {
                return;
            }
            address = sink.get().publish(frozen.run(), frozen.file());
        } catch (Exception | Error e) {
            problem = outcomes.problemOf(accepted, e);
        }
        finish(accepted, address, problem);
    }

    /** An overdue sink may have succeeded after all, while the run was in line for a second try. */
    private boolean hasArrived(RunSummary accepted) {
        Publication latest = Outcomes.publicationOf(runs.summary(accepted.id()));
        return latest != null && latest.state() == PublicationState.PUBLISHED;
    }

    private synchronized boolean beginHandover(RunSummary accepted) {
        handover = closed ? null : new Handover(accepted, Thread.currentThread(), clock.millis());
        return handover != null;
    }

    private synchronized void finish(RunSummary accepted, @Nullable URI address, @Nullable String problem) {
        boolean toldAlready = givenUpAt != null;
        handover = null;
        givenUpAt = null;
        // An interruption was meant for this report, and not for the next.
        Thread.interrupted();
        if (closed) {
            return;
        }
        freezer.discard();
        if (problem == null) {
            outcomes.published(accepted, address);
        } else if (!toldAlready) {
            outcomes.failed(accepted, problem);
        }
    }

    synchronized void tend() {
        if (handover == null || stopping) {
            return;
        }
        if (givenUpAt == null && clock.millis() - handover.since() >= timeout.toMillis()) {
            givenUpAt = clock.millis();
            handover.thread().interrupt();
            outcomes.failed(
                    handover.run(),
                    "The sink did not answer within " + timeout.toSeconds()
                            + " s. Mend it or raise runboard.publish.timeout-seconds, and publish the run again.");
        }
        String stuck = whyStuck();
        while (stuck != null && !waiting.isEmpty()) {
            outcomes.failed(waiting.remove(), stuck);
        }
    }

    /** The report under way gets a second. What is still pending then is left to the next start or coordinator. */
    void close() {
        synchronized (this) {
            stopping = true;
        }
        thread.shutdown();
        try {
            thread.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        synchronized (this) {
            closed = true;
        }
        thread.shutdownNow();
    }
}
