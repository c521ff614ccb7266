package dev.runboard.notification;

import dev.runboard.database.Database;
import dev.runboard.database.Sql;
import dev.runboard.database.Work;
import dev.runboard.host.NotificationKind;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.model.RunSummary;
import dev.runboard.replicas.Expelled;
import dev.runboard.replicas.Fence;
import dev.runboard.runs.Ending;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.wire.Notification;
import java.io.IOException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;

/**
 * Stores each notification before anybody hears of it. So the next coordinator has the pages' feed, repeats no ending, and
 * finds those that nobody was there to tell.
 */
public final class Journal {
    private static final long BETWEEN_TRIES_MILLIS = 250;

    private final Database database;
    private final Fence term;
    private final ExecutorService thread;
    private final Map<String, String> endings = new ConcurrentHashMap<>();
    final NavigableMap<Long, Notification> stored = new TreeMap<>();

    public Journal(Database database, Fence term, ClassLoader loader) throws IOException {
        this.database = database;
        this.term = term;
        database.list(
                        "SELECT run, ending FROM runboard_notified WHERE board = ?",
                        row -> Map.entry(row.getString(1), row.getString(2)),
                        database.board())
                .forEach(told -> endings.put(told.getKey(), told.getValue()));
        database.list(
                        "SELECT number, body FROM runboard_notifications WHERE board = ?",
                        row -> Map.entry(row.getLong(1), row.getBytes(2)),
                        database.board())
                .forEach(row -> restore(row.getKey(), row.getValue()));
        thread = Executors.newSingleThreadExecutor(new Daemons("journal", loader));
    }

    private void restore(long number, byte[] body) {
        try {
            stored.put(number, Json.read(body, Notification.class));
        } catch (MalformedJsonException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "A stored notification is passed over", e);
        }
    }

    private static String endingOf(RunSummary run) {
        Ending ending = Ending.of(run);
        return ending.status().name() + " " + ending.at() + " "
                + ending.counts().total();
    }

    /** Returns at once. An ending that has been told is dropped. */
    void add(Notification notification, Feed feed, Runnable whenStored) {
        String run = notification.run().id();
        String ending = notification.kind() == NotificationKind.RUN_ENDED ? endingOf(notification.run()) : null;
        if (ending != null && ending.equals(endings.put(run, ending))) {
            return;
        }
        later(() -> {
            long number = feed.nextNumber();
            byte[] body = Json.write(notification);
            // Each statement may be repeated, after a commit that was not confirmed.
            boolean done = keepTrying(connection -> {
                Sql.update(
                        connection,
                        "INSERT INTO runboard_notifications (board, number, body) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                        database.board(),
                        number,
                        body);
                Sql.update(
                        connection,
                        "DELETE FROM runboard_notifications WHERE board = ? AND number < ?",
                        database.board(),
                        feed.dropped());
                if (ending != null) {
                    Sql.update(connection, """
                            INSERT INTO runboard_notified (board, run, ending) VALUES (?, ?, ?)
                            ON CONFLICT (board, run) DO UPDATE SET ending = excluded.ending""", database.board(), run, ending);
                }
            });
            if (done) {
                feed.add(number, notification);
                whenStored.run();
            }
        });
    }

    void forget(String deletedRun) {
        endings.remove(deletedRun);
        later(() -> keepTrying(connection -> Sql.update(
                connection,
                "DELETE FROM runboard_notified WHERE board = ? AND run = ?",
                database.board(),
                deletedRun)));
    }

    private void later(Runnable work) {
        try {
            thread.execute(work);
        } catch (RejectedExecutionException e) {
            Notices.LOG.log(System.Logger.Level.TRACE, "That is left to the next coordinator", e);
        }
    }

    /** False if it is left to the next coordinator. */
    private boolean keepTrying(Work.Effect work) {
        while (true) {
            try {
                database.run(connection -> {
                    term.check(connection);
                    work.in(connection);
                });
                return true;
            } catch (IOException e) {
                if (e instanceof Expelled || thread.isShutdown() || !pause()) {
                    return false;
                }
            }
        }
    }

    private static boolean pause() {
        try {
            Thread.sleep(BETWEEN_TRIES_MILLIS);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    void close() {
        thread.shutdown();
        Daemons.awaitEnd(thread);
    }
}
