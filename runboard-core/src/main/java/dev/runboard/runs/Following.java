package dev.runboard.runs;

import static org.awaitility.Awaitility.await;

import dev.runboard.store.RunStore;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Keeps this replica up with the others. One thread asks the store what has changed, for all who wait at once.
 */
final class Following implements AutoCloseable {
    /** How long a read waits to be current, before it answers from memory. */
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(2);

    /** How long one waits that has no answer in memory. */
    private static final long INSISTENCE = TimeUnit.SECONDS.toNanos(10);

    private final RunContext context;
    private final Arrears arrears;
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(new Daemons("follow", Following.class.getClassLoader()));

    private @Nullable CompletableFuture<Boolean> nextRound;

    private long revision;
    private @Nullable Long askingSince;
    private boolean failed;
    private boolean troubled;
    private boolean retryPlanned;
    private long interruptions;

    Following(RunContext context, Mirror mirror, long revision) {
        this.context = context;
        arrears = new Arrears(context, mirror);
        this.revision = revision;
    }

    /** Returns at once. */
    @SuppressWarnings("FutureReturnValueIgnored") // nobody waits for this round
    void wake() {
        ask();
    }

    /** Returns at once, with a round that has not begun yet. */
    private synchronized CompletableFuture<Boolean> ask() {
        if (nextRound != null) {
            return nextRound;
        }
        try {
            thread.execute(this::round);
        } catch (RejectedExecutionException closing) {
            return CompletableFuture.completedFuture(false);
        }
        nextRound = new CompletableFuture<>();

        return nextRound;
    }

    /** Whether all that was stored before this call has been taken in. It does not wait for what is overdue already. */
    boolean catchUp() {
        if (!context.shared()) {
            return true;
        }
        CompletableFuture<Boolean> round = ask();
        long deadline = System.nanoTime() + PATIENCE;
        if (isTroubled() || !await(round, deadline)) {
            return false;
        }
        boolean current = true;
        for (Arrears.Debt debt : arrears.all()) {
            current &= await(debt.done(), Math.min(deadline - debt.since(), PATIENCE) + debt.since());
        }
        return current;
    }

    /** The same for one run, with more patience. */
    boolean catchUp(String id) {
        if (!context.shared()) {
            return true;
        }
        long deadline = System.nanoTime() + INSISTENCE;
        if (!await(ask(), deadline)) {
            return false;
        }
        Arrears.Debt debt = arrears.of(id);
        return debt == null || await(debt.done(), deadline);
    }

    /** Grows whenever the store fails to answer in time, when publishers may not have been heard either. */
    synchronized long interruptions() {
        return interruptions;
    }

    /** Whether the store has lately failed to answer in time. */
    synchronized boolean isTroubled() {
        return troubled || (askingSince != null && System.nanoTime() - askingSince > PATIENCE);
    }

    boolean isBehindWith(String id) {
        return arrears.of(id) != null;
    }

    private static boolean await(CompletableFuture<Boolean> work, long deadline) {
        try {
            return work.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } catch (ExecutionException | TimeoutException e) {
            return false;
        }
    }

    private void round() {
        CompletableFuture<Boolean> round;
        long began = System.nanoTime();
        synchronized (this) {
            round = Objects.requireNonNull(nextRound);
            nextRound = null;
            askingSince = began;
        }
        boolean answered = false;
        try {
            RunStore.Changed changed = context.store().changesSince(revision);
            changed.runs().forEach(arrears::hear);
            revision = changed.revision();
            answered = true;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            Notices.LOG.log(System.Logger.Level.TRACE, "The other replicas' runs will be asked for again", e);
        } finally {
            ended(answered, System.nanoTime() - began);
            round.complete(answered);
        }
    }

    private synchronized void ended(boolean answered, long took) {
        askingSince = null;
        troubled = !answered || took > PATIENCE;
        // An outage lasts until the first answer after it.
        if (!answered || failed || took > INSISTENCE / 2) {
            interruptions++;
        }
        failed = !answered;
        if (troubled && !retryPlanned) {
            retryPlanned = context.later(RunContext.RETRY_MILLIS, this::retry);
        }
    }

    private synchronized void retry() {
        retryPlanned = false;
        wake();
    }

    @Override
    public void close() {
        thread.shutdown();
        Daemons.awaitEnd(thread);
    }
}
