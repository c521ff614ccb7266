package dev.runboard.store.postgres;

import dev.runboard.database.Database;
import dev.runboard.replicas.Fence;
import dev.runboard.replicas.Replicas;
import dev.runboard.store.Documents;
import dev.runboard.store.RunStore;
import dev.runboard.store.Store;
import dev.runboard.store.StoreFault;
import dev.runboard.store.files.DataFolder;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.nio.file.Path;

/** One board's store in PostgreSQL, with a local folder for what can be made again. It does not close the database. */
public final class PostgresStore implements Store {
    /** The signal that rises with every change of a run. */
    public static final String TOPIC = "runs";

    private final Tables tables;
    private final DataFolder folder;
    private final RunStore runs;
    private final Fence fence;

    private PostgresStore(Tables tables, DataFolder folder, RunStore runs, Fence fence) {
        this.tables = tables;
        this.folder = folder;
        this.runs = runs;
        this.fence = fence;
    }

    /** The local folder lies in the application's if this replica can have it, and else is a temporary one. */
    public static PostgresStore open(Database database, Replicas replicas, Path applicationFolder) throws IOException {
        // An index that was made of another database's board must never answer for this one.
        String instance = database.list(
                        "SELECT instance FROM runboard_boards WHERE id = ?", row -> row.getString(1), database.board())
                .get(0);
        DataFolder folder = DataFolder.claim(
                applicationFolder.resolve("replica-of-board-" + instance),
                trouble -> Notices.LOG.log(
                        System.Logger.Level.DEBUG, "Indexes go to a temporary folder, as the usual one " + trouble));
        Tables tables = new Tables(database);
        Fence coordinating = connection -> {
            replicas.fence(replicas.self()).check(connection);
            if (!replicas.coordinates()) {
                throw new StoreFault("Another replica has taken over as the coordinator. Try again.", null);
            }
        };
        Drafts drafts = new Drafts(tables, replicas, folder.runs());
        return new PostgresStore(tables, folder, new RunRows(tables, drafts, coordinating), coordinating);
    }

    @Override
    public Store during(Fence term) {
        return new PostgresStore(tables, folder, runs, term);
    }

    @Override
    public RunStore runs() {
        return runs;
    }

    @Override
    public Documents documents(String kind) {
        return new DocumentRows(tables, kind, fence, false);
    }

    @Override
    public Documents runDocuments(String kind) {
        return new DocumentRows(tables, kind, fence, true);
    }

    @Override
    public Documents localDocuments(String kind) {
        return folder.documents(kind);
    }

    @Override
    public Path local(String name) {
        return folder.beside(name);
    }

    @Override
    public boolean isTemporary() {
        return false;
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }
}
