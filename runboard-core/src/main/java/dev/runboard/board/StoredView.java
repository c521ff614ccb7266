package dev.runboard.board;

import dev.runboard.database.Database;
import dev.runboard.database.Signals;
import dev.runboard.database.Sql;
import dev.runboard.json.Json;
import dev.runboard.replicas.Fence;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Keeps the coordinator's view in the database, so that no replica's overview waits for the coordinator. */
final class StoredView {
    private static final String TOPIC = "overview";

    private final Database database;
    private final Signals.Subscription subscription;
    private volatile CoordinatorView latest = CoordinatorView.EMPTY;
    private @Nullable CoordinatorView written;

    StoredView(Database database) {
        this.database = database;
        subscription = database.signals().on(TOPIC, this::read);
    }

    private void read() throws IOException {
        latest = database.first(
                        "SELECT body FROM runboard_overviews WHERE board = ?", row -> row.getBytes(1), database.board())
                .map(body -> Json.read(body, CoordinatorView.class))
                .orElse(CoordinatorView.EMPTY);
    }

    CoordinatorView latest() {
        return latest;
    }

    /** The view is taken under the lock, so that an older one is never stored over a newer. */
    synchronized void write(Coordinator coordinator, Fence term, boolean evenIfUnchanged) throws IOException {
        CoordinatorView view = coordinator.view();
        if (evenIfUnchanged || !view.equals(written)) {
            written = null;
            byte[] body = Json.write(view);
            database.run(connection -> {
                term.check(connection);
                Sql.update(
                        connection,
                        "INSERT INTO runboard_overviews (board, body) VALUES (?, ?) ON CONFLICT (board) DO UPDATE SET body = excluded.body",
                        database.board(),
                        body);
                database.signals().raise(connection, TOPIC);
            });
            written = view;
        }
    }

    void close() {
        subscription.close();
    }
}
