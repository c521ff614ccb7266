package dev.runboard.queue;

import dev.runboard.database.Database;
import dev.runboard.database.Signals;
import dev.runboard.database.Sql;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.queue.Place.Needs;
import dev.runboard.queue.Place.Phase;
import dev.runboard.queue.Place.Terms;
import dev.runboard.replicas.Replicas;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The line of replicas that share a database. An edit locks the board's one row of {@code runboard_queues}, so claims
 * take turns, and is fenced by the editor's lease.
 */
public final class SharedLine extends StoredLine {
    private static final String TOPIC = "queue";

    /** One statement, so that the revision is that of the places. A holder without a lease is none. */
    private static final String READ = """
            SELECT q.revision, p.run, p.ordinal, p.place, r.id
            FROM runboard_queues q
            LEFT JOIN runboard_places p ON p.board = q.board
            LEFT JOIN runboard_replicas r ON r.board = p.board AND r.id = p.holder
            WHERE q.board = ? ORDER BY p.ordinal""";

    private record Row(long revision, @Nullable Place place) {}

    private record Seen(long revision, List<Place> places) {
        static Seen of(List<Row> rows) {
            return new Seen(
                    rows.isEmpty() ? 0 : rows.get(0).revision(),
                    rows.stream().flatMap(row -> Stream.ofNullable(row.place())).toList());
        }
    }

    private record Edited<T>(Seen seen, T result) {}

    private final Database database;
    private final Replicas replicas;
    private volatile Seen latest = new Seen(0, List.of());
    private Signals.@Nullable Subscription subscription;

    public SharedLine(Database database, Replicas replicas) {
        this.database = database;
        this.replicas = replicas;
    }

    @Override
    public Set<String> ids() {
        return Set.of();
    }

    @Override
    boolean shared() {
        return true;
    }

    @Override
    List<Place> latest() {
        return latest.places();
    }

    @Override
    synchronized void onChange(Runnable listener) {
        subscription = database.signals().on(TOPIC, () -> {
            read();
            listener.run();
        });
    }

    @Override
    boolean isAway() {
        return database.trouble().isPresent();
    }

    @Override
    void refresh() {
        try {
            read();
        } catch (IOException e) {
            throw away(e);
        }
    }

    private void read() throws IOException {
        Seen before = latest;
        keep(before, Seen.of(database.list(READ, SharedLine::rowOf, database.board())));
    }

    /** Of two answers that overlapped, the higher revision stays. A lone one always counts, as after a restored dump. */
    @SuppressWarnings("ReferenceEquality") // asks whether another thread has been here
    private synchronized void keep(Seen before, Seen found) {
        if (latest == before || found.revision() >= latest.revision()) {
            latest = found;
        }
    }

    private static Row rowOf(ResultSet row) throws SQLException {
        String run = row.getString(2);
        if (run == null) {
            return new Row(row.getLong(1), null);
        }
        Place place;
        try {
            place = Json.read(row.getBytes(4), Place.class);
        } catch (MalformedJsonException e) {
            // It may be executing, so it keeps a slot until its holder is done with it or gone.
            Terms terms = Terms.of(unreadable(), false, false);
            place = new Place(run, row.getLong(3), terms, Phase.EXECUTING, Needs.UNPREPARED, null, null, null);
        }
        String holder = row.getString(5);
        return new Row(row.getLong(1), holder != null && place.isHeldBy(holder) ? place : place.passedTo(holder));
    }

    @Override
    <T> T edit(Function<Line, T> change) {
        Seen before = latest;
        try {
            Edited<T> edited = database.transact(connection -> {
                replicas.fence(replicas.self()).check(connection);
                Sql.update(connection, """
                        INSERT INTO runboard_queues AS q (board, revision) VALUES (?, 1)
                        ON CONFLICT (board) DO UPDATE SET revision = q.revision + 1""", database.board());
                Seen found = Seen.of(Sql.list(connection, READ, SharedLine::rowOf, database.board()));
                Line line = new Line(found.places());
                T result = change.apply(line);
                if (!line.places().equals(found.places())) {
                    write(connection, found.places(), line);
                    database.signals().raise(connection, TOPIC);
                }
                return new Edited<>(new Seen(found.revision(), line.places()), result);
            });
            keep(before, edited.seen());
            return edited.result();
        } catch (IOException e) {
            throw away(e);
        }
    }

    private void write(Connection connection, List<Place> before, Line line) throws SQLException {
        Map<String, Place> gone = new HashMap<>();
        before.forEach(place -> gone.put(place.run(), place));
        for (Place place : line.places()) {
            Comeback comeback = line.added().get(place.run());
            if (comeback != null) {
                Sql.update(
                        connection,
                        "INSERT INTO runboard_places (board, run, ordinal, holder, place, comeback) VALUES (?, ?, ?, ?, ?, ?)",
                        database.board(),
                        place.run(),
                        place.order(),
                        place.holder(),
                        Json.write(place),
                        Json.write(comeback));
            } else if (!place.equals(gone.remove(place.run()))) {
                Sql.update(
                        connection,
                        "UPDATE runboard_places SET holder = ?, place = ? WHERE board = ? AND run = ?",
                        place.holder(),
                        Json.write(place),
                        database.board(),
                        place.run());
            }
        }
        if (!gone.isEmpty()) {
            Sql.update(
                    connection,
                    "DELETE FROM runboard_places WHERE board = ? AND run = ANY (?)",
                    database.board(),
                    gone.keySet().toArray(String[]::new));
        }
    }

    @Override
    Comeback comebackOf(String run) {
        try {
            return database.first(
                            "SELECT comeback FROM runboard_places WHERE board = ? AND run = ?",
                            row -> row.getBytes(1),
                            database.board(),
                            run)
                    .map(json -> Json.read(json, Comeback.class))
                    .orElseGet(StoredLine::unreadable);
        } catch (MalformedJsonException e) {
            return unreadable();
        } catch (IOException e) {
            throw away(e);
        }
    }

    private static Refusal away(IOException cause) {
        return new Refusal(
                Refusal.Kind.UNAVAILABLE, "The queue can start and stop no run just now. " + cause.getMessage());
    }

    @Override
    synchronized void close() {
        if (subscription != null) {
            subscription.close();
        }
    }
}
