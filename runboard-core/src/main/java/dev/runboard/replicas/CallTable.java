package dev.runboard.replicas;

import dev.runboard.database.Database;
import dev.runboard.database.Sql;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Calls between replicas. A row is taken by one update and withdrawn by one delete, so only one of the two can be first. */
final class CallTable {
    static final String CALLS = "calls";
    static final String ANSWERS = "answers";

    record Taken(String id, String callerKey, int bytes) {}

    private final Database database;

    CallTable(Database database) {
        this.database = database;
    }

    /** The row has its own deadline, as its caller may die or lose the database before it can withdraw it. */
    void send(String id, Replica target, String callerKey, byte[] request, Duration toTake) throws IOException {
        database.run(connection -> {
            Sql.update(connection, """
                    INSERT INTO runboard_calls (id, board, target, caller_key, request, take_by)
                    VALUES (?, ?, ?, ?, ?, clock_timestamp() + ? * interval '1 millisecond')""", id, database.board(), target.id(), callerKey, request, toTake.toMillis());
            database.signals().raise(connection, CALLS);
        });
    }

    /** The oldest first. A life that is over takes none. */
    List<Taken> take(Replica life, int most) throws IOException {
        return database.list("""
                WITH due AS (
                    SELECT c.id FROM runboard_calls c JOIN runboard_replicas r ON r.id = c.target
                    WHERE c.target = ? AND NOT c.taken AND c.take_by > now()
                    ORDER BY c.take_by LIMIT ? FOR UPDATE OF c SKIP LOCKED)
                UPDATE runboard_calls c SET taken = true FROM due WHERE c.id = due.id
                RETURNING c.id, c.caller_key, octet_length(c.request)""", row -> new Taken(row.getString(1), row.getString(2), row.getInt(3)), life.id(), most);
    }

    Optional<byte[]> request(String id) throws IOException {
        return database.first("SELECT request FROM runboard_calls WHERE id = ?", row -> row.getBytes(1), id);
    }

    void answer(String id, byte[] answer) throws IOException {
        database.run(connection -> {
            Sql.update(connection, "UPDATE runboard_calls SET request = '', answer = ? WHERE id = ?", answer, id);
            database.signals().raise(connection, ANSWERS);
        });
    }

    /** Gives an empty answer to each call that was taken and that nobody works on, so that its caller stops waiting. */
    void giveUpAllBut(Replica life, Collection<String> serving) throws IOException {
        String[] spared = serving.toArray(String[]::new);
        database.run(connection -> {
            Sql.update(
                    connection,
                    "UPDATE runboard_calls SET request = '', answer = '' WHERE target = ? AND taken AND answer IS NULL AND id <> ALL (?)",
                    life.id(),
                    spared);
            database.signals().raise(connection, ANSWERS);
        });
    }

    List<String> answered(Collection<String> among) throws IOException {
        return database.list(
                "SELECT id FROM runboard_calls WHERE id = ANY (?) AND answer IS NOT NULL",
                row -> row.getString(1),
                (Object) among.toArray(String[]::new));
    }

    /** False if the target has it. */
    boolean withdrawUntaken(String id) throws IOException {
        return database.update("DELETE FROM runboard_calls WHERE id = ? AND NOT taken", id) == 1;
    }

    /** Empty if there is no answer, or the target has said that none will come. */
    Optional<byte[]> removeWithAnswer(String id) throws IOException {
        return database.first(
                        "DELETE FROM runboard_calls WHERE id = ? RETURNING coalesce(answer, '')",
                        row -> row.getBytes(1),
                        id)
                .filter(answer -> answer.length > 0);
    }

    /** What dead callers have left behind. */
    void removeOlderThan(Duration age) throws IOException {
        database.update(
                "DELETE FROM runboard_calls WHERE board = ? AND take_by < now() - ? * interval '1 millisecond'",
                database.board(),
                age.toMillis());
    }
}
