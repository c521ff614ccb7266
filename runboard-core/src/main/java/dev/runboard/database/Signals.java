package dev.runboard.database;

import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Tells every replica, the writer too, that something has changed. A topic is a counter that writers raise and one thread
 * polls, so it needs no session of its own and loses nothing in an outage.
 */
public final class Signals {
    /** What {@link #raise} runs, with the board and the topic, for a statement that has it as a part. */
    public static final String RAISE = """
            INSERT INTO runboard_signals AS s (board, topic, value) VALUES (?, ?, 1)
            ON CONFLICT (board, topic) DO UPDATE SET value = s.value + 1 RETURNING value""";

    private static final long QUICK_MILLIS = 20;
    private static final long AT_REST_MILLIS = 500;
    private static final long HURRY_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long CATCH_UP_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** Runs on the one polling thread, and may use the database. If it throws, it is called again with a later poll. */
    @FunctionalInterface
    public interface Listener {
        void changed() throws IOException;
    }

    /** Closing it ends the calls, apart from one that is under way. */
    public final class Subscription implements AutoCloseable {
        private final String topic;
        private final Listener listener;
        private long seen = -1;
        private boolean failing;

        private Subscription(String topic, Listener listener) {
            this.topic = topic;
            this.listener = listener;
        }

        @Override
        public void close() {
            subscriptions.remove(this);
        }
    }

    private final Transactions database;
    private final int board;
    private final ExecutorService thread;
    private final List<Subscription> subscriptions = new CopyOnWriteArrayList<>();
    private final Semaphore wake = new Semaphore(0);
    private volatile CompletableFuture<Boolean> nextRound = new CompletableFuture<>();
    private volatile long hurryUntil = System.nanoTime();

    Signals(Transactions database, int board, Daemons daemons) {
        this.database = database;
        this.board = board;
        thread = Executors.newSingleThreadExecutor(daemons);
        thread.execute(this::pollUntilStopped);
    }

    /**
     * Raises a topic and returns its new value. The topic is locked until the transaction ends, so values are in commit
     * order. Raise late, and several topics in alphabetical order.
     */
    public long raise(Connection connection, String topic) throws SQLException, IOException {
        hurry();
        return Sql.first(connection, RAISE, row -> row.getLong(1), board, topic).orElseThrow();
    }

    /** Removes a topic that nobody will raise again, such as a dead replica's. */
    public void forget(Connection connection, String topic) throws SQLException {
        Sql.update(connection, "DELETE FROM runboard_signals WHERE board = ? AND topic = ?", board, topic);
    }

    /** The listener is called once soon, and then after each change. Changes between two polls make one call. */
    public Subscription on(String topic, Listener listener) {
        Subscription subscription = new Subscription(topic, listener);
        subscriptions.add(subscription);
        wake.release();
        return subscription;
    }

    /** Polls quickly for the next few seconds, as it does by itself after any change. It costs next to nothing. */
    public void hurry() {
        boolean resting = !inHurry();
        hurryUntil = System.nanoTime() + HURRY_NANOS;
        if (resting) {
            wake.release();
        }
    }

    /**
     * Waits until the listeners have heard of all that was committed before this call. False if the database is away or
     * they took too long. Not for a listener, nor under a lock that one takes.
     */
    public boolean catchUp() {
        CompletableFuture<Boolean> round = nextRound;
        wake.release();
        return database.isThere() && Turn.await(round, CATCH_UP_NANOS) && round.join();
    }

    private boolean inHurry() {
        return hurryUntil - System.nanoTime() > 0;
    }

    private void pollUntilStopped() {
        try {
            while (!thread.isShutdown()) {
                wake.drainPermits();
                CompletableFuture<Boolean> round = nextRound;
                nextRound = new CompletableFuture<>();
                boolean heard = poll();
                round.complete(heard);
                boolean unused =
                        wake.tryAcquire(heard && inHurry() ? QUICK_MILLIS : AT_REST_MILLIS, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        nextRound.complete(false);
    }

    /** False if the database did not answer. */
    private boolean poll() {
        Map<String, Long> values = new HashMap<>();
        try {
            database.list(
                            "SELECT topic, value FROM runboard_signals WHERE board = ?",
                            row -> Map.entry(row.getString(1), row.getLong(2)),
                            board)
                    .forEach(entry -> values.put(entry.getKey(), entry.getValue()));
        } catch (IOException | RuntimeException e) {
            return false;
        }
        for (Subscription subscription : subscriptions) {
            long value = values.getOrDefault(subscription.topic, 0L);
            if (value != subscription.seen && !thread.isShutdown() && subscriptions.contains(subscription)) {
                tell(subscription, value);
            }
        }
        return true;
    }

    private void tell(Subscription subscription, long value) {
        try {
            subscription.listener.changed();
            if (subscription.seen >= 0) {
                hurry();
            }
            subscription.seen = value;
            subscription.failing = false;
        } catch (IOException | RuntimeException | Error e) {
            if (!subscription.failing && !(e instanceof DatabaseAway) && !thread.isShutdown()) {
                Notices.LOG.log(
                        System.Logger.Level.WARNING,
                        "Runboard could not follow a change of " + subscription.topic + ", and keeps trying",
                        e);
                subscription.failing = true;
            }
        }
    }

    void stop() {
        thread.shutdown();
        wake.release();
    }

    void awaitEnd() {
        Daemons.awaitEnd(thread);
    }
}
