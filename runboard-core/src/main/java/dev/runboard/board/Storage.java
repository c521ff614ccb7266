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
import org.jspecify.annotations.Nullable;

/** Where a board keeps things, and with whom it shares them: in files and alone, or in a database among replicas. */
record Storage(Store store, Replicas replicas, StoredLine line) implements Closeable {

    static Storage open(
            Settings settings, @Nullable Database database, @Nullable Release release, HostParts host, Notices notices)
            throws IOException {
        if (database == null) {
            Store files = FileStore.open(settings.folder(), notices);
            return new Storage(
                    files,
                    new Alone(settings.name(), release, host.clock().millis()),
                    new OwnLine(files, settings.environment()));
        }
        Replicas replicas = new LeasedReplicas(
                database, settings.name(), release, Lease.of(settings.orphanAfter()), notices, host.loader());
        try {
            return new Storage(
                    PostgresStore.open(database, replicas, settings.folder()),
                    replicas,
                    new SharedLine(database, replicas));
        } catch (IOException | RuntimeException e) {
            replicas.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        replicas.close();
        store.close();
    }
}
