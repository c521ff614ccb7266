package dev.runboard.runs;

import static org.awaitility.Awaitility.await;

import dev.runboard.store.RunStore;
import dev.runboard.store.StoredRun;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
 * Keeps this replica up with the others. One thread asks the store what has changed, for all who wait at once; each
 * changed run is then brought up to date by itself, so that a large log or a slow write delays no other.
 */
final class Following implements AutoCloseable {
    /** How long a read waits to be current, before it answers from memory. */
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(2);

    /** How long one waits that has no answer in memory. */
    private static final long INSISTENCE = TimeUnit.SECONDS.toNanos(10);

    private static final long RETRY_MILLIS = 250;

    /** A run that is behind. {@code done} completes when it has caught up with {@code stored}, or failed to. */
    private record Debt(StoredRun stored, long since, CompletableFuture<Boolean> done) {}

    private final RunContext context;
    private final Mirror mirror;
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(new Daemons("follow", Following.class.getClassLoader()));
    private final Map<String, Debt> debts = new HashMap<>();
    private @Nullable CompletableFuture<Boolean> nextRound;
    private volatile CompletableFuture<Boolean> latestRound = CompletableFuture.completedFuture(true);
    private long revision;
    private @Nullable Long askingSince;
    private boolean troubled;
    private boolean retryPlanned;
    private long interruptions;

    Following(RunContext context, Mirror mirror, long revision) {
        this.context = context;
        this.mirror = mirror;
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
        latestRound = nextRound;
        return nextRound;
    }

    /** Whether all that was stored before this call has been taken in. It does not wait for what is overdue already. */
    boolean catchUp() {
        return !context.shared() || finish(ask());
    }

    /** The same for the changes that have been signalled. */
    boolean finish() {
        return finish(latestRound);
    }

    private boolean finish(CompletableFuture<Boolean> round) {
        long deadline = System.nanoTime() + PATIENCE;
        if (isTroubled() || !await(round, deadline)) {
            return false;
        }
        boolean current = true;
        for (Debt debt : debts()) {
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
        Debt debt = debtOf(id);
        return debt == null || await(debt.done(), deadline);
    }

    /** Grows whenever the store fails to answer in time, when publishers may not have been heard either. */
    synchronized long interruptions() {
        return interruptions;
    }

    /** Whether the store has answered lately. */
    synchronized boolean isTroubled() {
        return troubled || (askingSince != null && System.nanoTime() - askingSince > PATIENCE);
    }

    synchronized boolean isBehindWith(String id) {
        return debts.containsKey(id);
    }

    private synchronized List<Debt> debts() {
        return List.copyOf(debts.values());
    }

    private synchronized @Nullable Debt debtOf(String id) {
        return debts.get(id);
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
            changed.runs().stream().filter(mirror::hear).forEach(this::owe);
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
        if (!answered || took > INSISTENCE / 2) {
            interruptions++;
        }
        if (troubled && !retryPlanned) {
            retryPlanned = context.later(RETRY_MILLIS, this::retry);
        }
    }

    private synchronized void retry() {
        retryPlanned = false;
        wake();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // completing a future cannot fail
    private synchronized void owe(StoredRun stored) {
        Debt before = debts.get(stored.id());
        Debt debt = new Debt(stored, before == null ? System.nanoTime() : before.since(), new CompletableFuture<>());
        debts.put(stored.id(), debt);
        if (before == null) {
            context.later(0, () -> pay(stored.id()));
        } else {
            debt.done().thenAccept(before.done()::complete);
        }
    }

    private void pay(String id) {
        Debt debt = Objects.requireNonNull(debtOf(id));
        long began = System.nanoTime();
        boolean paid = false;
        boolean again = false;
        try {
            mirror.apply(debt.stored());
            paid = true;
        } catch (RuntimeException | OutOfMemoryError e) {
            again = !(e instanceof Refusal refusal) || refusal.isOutage();
            if (!again) {
                context.notices().raise("damaged " + id, String.valueOf(e.getMessage()));
            }
            Notices.LOG.log(System.Logger.Level.DEBUG, "Run " + id + " is behind its log", e);
        } finally {
            settle(debt, again, began);
            debt.done().complete(paid || !again);
        }
    }

    /** What came in meanwhile is paid next, and is overdue only from when this payment began. */
    private synchronized void settle(Debt debt, boolean again, long began) {
        String id = debt.stored().id();
        Debt latest = Objects.requireNonNull(debts.get(id));
        if (again) {
            debts.put(
                    id,
                    latest.equals(debt) ? new Debt(debt.stored(), debt.since(), new CompletableFuture<>()) : latest);
            context.later(RETRY_MILLIS, () -> pay(id));
        } else if (latest.equals(debt)) {
            debts.remove(id);
        } else {
            debts.put(id, new Debt(latest.stored(), began, latest.done()));
            context.later(0, () -> pay(id));
        }
    }

    @Override
    public void close() {
        thread.shutdown();
        Daemons.awaitEnd(thread);
    }
}
