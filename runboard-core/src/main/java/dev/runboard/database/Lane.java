package dev.runboard.database;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.database.Turn.Stage;
import dev.runboard.threads.Daemons;
import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A few threads that each use one connection at a time. Hosts bind their transactions to threads, so work that is done
 * here joins none of them, whatever wraps the DataSource; and the number of threads bounds what is taken from its pool.
 */
final class Lane {
    /** Well under the request threads of any server. */
    static final int MOST_WAITING = 64;

    private static final long BETWEEN_LOOKS_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final ThreadLocal<Boolean> WORKING = new ThreadLocal<>();

    private final Connections connections;
    private final Outage outage;
    private final Patience patience;
    private final ThreadPoolExecutor threads;

    Lane(Connections connections, Outage outage, Patience patience, int size, ThreadFactory daemons) {
        this.connections = connections;
        this.outage = outage;
        this.patience = patience;
        threads = new ThreadPoolExecutor(
                size, size, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(MOST_WAITING), daemons);
    }

    Patience patience() {
        return patience;
    }

    boolean isThere() {
        return outage.cause() == null;
    }

    /** The work gets a connection in auto-commit mode, and leaves no transaction open. */
    <T extends @Nullable Object> T call(Work<T> work) throws IOException {
        if (WORKING.get() != null) {
            throw new IllegalStateException(
                    "A transaction's work called the database again. Use the connection that it was given.");
        }
        outage.requireOver(this::reach);
        Turn<T> turn = submit(work);
        long until = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(patience.turn());
        while (!Turn.await(turn.outcome, BETWEEN_LOOKS_NANOS)) {
            String away = outage.cause();
            if (away != null || System.nanoTime() - until > 0 || threads.isShutdown()) {
                giveUp(turn, away);
                break;
            }
        }
        return turn.result();
    }

    /** Returns if it is too late for that. */
    private void giveUp(Turn<?> turn, @Nullable String away) throws DatabaseAway {
        String waited = " within " + patience.turn() + " ms";
        if (turn.move(Stage.QUEUED, Stage.GIVEN_UP)) {
            throw new DatabaseAway(requireNonNullElse(away, "none of Runboard's connections came free" + waited));
        }
        if (turn.move(Stage.CONNECTING, Stage.GIVEN_UP)) {
            throw outage.begin(requireNonNullElse(away, "no connection was to be had" + waited));
        }
    }

    private CompletableFuture<?> reach() {
        return submit(connection -> {
                    Sql.list(connection, "SELECT 1", row -> true);
                    outage.end();
                    return true;
                })
                .outcome;
    }

    private <T extends @Nullable Object> Turn<T> submit(Work<T> work) {
        Turn<T> turn = new Turn<>();
        try {
            threads.execute(() -> take(turn, work));
        } catch (RejectedExecutionException e) {
            turn.outcome.completeExceptionally(
                    threads.isShutdown()
                            ? new IOException("Runboard has let go of its database, as the application is stopping.")
                            : new DatabaseAway(MOST_WAITING + " requests are waiting for it already"));
        }
        return turn;
    }

    private <T extends @Nullable Object> void take(Turn<T> turn, Work<T> work) {
        if (!turn.move(Stage.QUEUED, Stage.CONNECTING)) {
            return;
        }
        WORKING.set(true);
        try (Loan loan = borrow()) {
            if (turn.move(Stage.CONNECTING, Stage.WORKING)) {
                turn.outcome.complete(use(loan, work));
            }
        } catch (IOException | RuntimeException | Error e) {
            turn.outcome.completeExceptionally(e);
        } finally {
            WORKING.remove();
        }
    }

    private Loan borrow() throws DatabaseAway {
        try {
            return new Loan(connections, patience);
        } catch (SQLException | RuntimeException e) {
            throw outage.begin(Failures.describe(e, connections.secrets()));
        }
    }

    private <T extends @Nullable Object> T use(Loan loan, Work<T> work) throws IOException {
        try {
            return work.in(loan.connection());
        } catch (SQLException e) {
            if (Failures.isBreak(e)) {
                loan.broke();
                throw outage.begin(Failures.describe(e, connections.secrets()));
            }
            throw Failures.refused(e, connections.secrets());
        }
    }

    void shutDown() {
        threads.shutdown();
    }

    void awaitEnd() {
        Daemons.awaitEnd(threads);
    }
}
