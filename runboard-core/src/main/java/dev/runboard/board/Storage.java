package dev.runboard.board;

import dev.runboard.database.Database;
import dev.runboard.model.Release;
import dev.runboard.queue.OwnLine;
import dev.runboard.queue.SharedLine;
import dev.runboard.queue.StoredLine;
import dev.runboard.replicas.Alone;
import dev.runboard.replicas.Lease;
import dev.runboard.replicas.LeasedReplicas;
import dev.runboard.replicas.Replicas;
import dev.runboard.settings.Settings;
import dev.runboard.store.Store;
import dev.runboard.store.files.FileStore;
import dev.runboard.store.postgres.PostgresStore;
import dev.runboard.trouble.Notices;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a board is kept, and who else serves it.
 *
 * @param database absent where the store is files
 */
record Storage(
        Store store,
        StoredLine line,
        Replicas replicas,
        @Nullable Database database) implements Closeable {

    static Storage open(
            Settings settings, @Nullable Database database, @Nullable Release release, HostParts host, Notices notices)
            throws IOException {
        if (database == null) {
            Store store = FileStore.open(settings.folder(), notices);
            Alone alone = new Alone(
                    ReplicaName.of(settings, false), release, host.clock().millis());
            return new Storage(store, new OwnLine(store, settings.environment()), alone, null);
        }
        Replicas replicas = new LeasedReplicas(
                database,
                ReplicaName.of(settings, true),
                release,
                Lease.of(settings.orphanAfter()),
                notices,
                host.loader());
        try {
            Store store = PostgresStore.open(database, replicas, settings.folder());
            return new Storage(store, new SharedLine(database, replicas), replicas, database);
        } catch (IOException | RuntimeException e) {
            replicas.close();
            throw e;
        }
    }

    /** Hears what other replicas have stored so far. False if the database is away or slow. */
    boolean catchUp() {
        return database == null || database.signals().catchUp();
    }

    Optional<String> trouble() {
        return database == null ? Optional.empty() : database.trouble();
    }

    @Override
    public void close() throws IOException {
        replicas.close();
        store.close();
    }
}
