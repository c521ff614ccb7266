package dev.runboard.database;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens a board's database when it is first wanted, one attempt at a time, on a thread that is not the host's. */
public final class DatabaseLink implements AutoCloseable {
    private static final String NOTICE = "database";
    private static final long FIRST_ATTEMPT_NANOS = TimeUnit.SECONDS.toNanos(30);
    private static final long LATER_ATTEMPT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final Supplier<Connections> connections;
    private final DatabaseOptions options;
    private final ClassLoader loader;
    private final Notices notices;
    private final Consumer<String> notOpened;
    private final Semaphore waiting = new Semaphore(Lane.MOST_WAITING);
    private volatile @Nullable Database database;
    private volatile @Nullable String trouble;
    private CompletableFuture<Boolean> attempt = CompletableFuture.completedFuture(false);
    private long worthWaitingUntil;
    private boolean closed;

    /**
     * Opens nothing yet.
     *
     * @param connections is asked for each attempt, and may throw a {@link Refusal}
     * @param notices shows the outages of a database that has been opened
     * @param notOpened hears each new reason why it could not be opened
     */
    public DatabaseLink(
            Supplier<Connections> connections,
            DatabaseOptions options,
            ClassLoader loader,
            Notices notices,
            Consumer<String> notOpened) {
        this.notOpened = notOpened;
        this.connections = connections;
        this.options = options;
        this.loader = loader;
        this.notices = notices;
    }

    /** Whether this is the last trouble that was reported. */
    public boolean hasReported(String message) {
        return message.equals(trouble);
    }

    public boolean isOpen() {
        return database != null;
    }

    /** Throws a {@link Refusal} that says why not. Once an attempt has failed, nobody waits for long. */
    public Database get() {
        if (database == null && waiting.tryAcquire()) {
            try {
                awaitAttempt();
            } finally {
                waiting.release();
            }
        }
        Database open = database;
        if (open == null) {
            throw new Refusal(
                    Refusal.Kind.UNAVAILABLE,
                    requireNonNullElse(trouble, "Runboard is connecting to its database. Try again in a moment."));
        }
        return open;
    }

    private void awaitAttempt() {
        CompletableFuture<Boolean> shared;
        long until;
        synchronized (this) {
            if (attempt.isDone() && database == null && !closed) {
                attempt = new CompletableFuture<>();
                worthWaitingUntil = System.nanoTime() + (trouble == null ? FIRST_ATTEMPT_NANOS : LATER_ATTEMPT_NANOS);
                new Daemons("connect", loader).newThread(this::open).start();
            }
            shared = attempt;
            until = worthWaitingUntil;
        }
        Turn.await(shared, until - System.nanoTime());
    }

    private void open() {
        Database opened = null;
        try {
            opened = Database.open(connections.get(), options, loader);
        } catch (IOException | Refusal e) {
            report(e.getMessage());
        } catch (RuntimeException | LinkageError e) {
            report("Runboard cannot open its database (" + Failures.describe(e, List.of()) + ").");
        } finally {
            if (!settle(opened) && opened != null) {
                opened.close();
            }
        }
    }

    /** False if it is no longer wanted. */
    private synchronized boolean settle(@Nullable Database opened) {
        if (opened != null && !closed) {
            opened.onTrouble(this::report);
            database = opened;
        }
        attempt.complete(true);
        return !closed;
    }

    private void report(@Nullable String now) {
        String before = trouble;
        trouble = now;
        if (now != null && database != null) {
            notices.raise(NOTICE, now + " Runboard keeps trying.");
        } else if (now != null) {
            if (!now.equals(before)) {
                notOpened.accept(now);
            }
        } else if (before != null) {
            notices.clear(NOTICE);
            Notices.LOG.log(System.Logger.Level.INFO, "Runboard's database is answering.");
        }
    }

    @Override
    public void close() {
        Database open;
        synchronized (this) {
            closed = true;
            attempt.complete(false);
            open = database;
        }
        if (open != null) {
            open.close();
        }
    }
}
