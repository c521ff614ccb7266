package dev.runboard.store.postgres;

import dev.runboard.replicas.Replicas;
import dev.runboard.store.AttachedFiles;
import dev.runboard.store.Draft;
import dev.runboard.store.OwnerOnly;
import dev.runboard.store.RunLog;
import dev.runboard.store.StoreFault;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Runs that are being imported. Each is a row that names its replica, and has no revision until it is committed. */
final class Drafts {
    private static final String SOURCE = ".source";

    private final Tables tables;
    private final Replicas replicas;
    private final Path folder;
    private final Set<String> open = new HashSet<>();

    Drafts(Tables tables, Replicas replicas, Path folder) {
        this.tables = tables;
        this.replicas = replicas;
        this.folder = folder;
    }

    static StoreFault lost() {
        return new StoreFault(
                "The others took this replica for dead, and removed what it had imported. Send it again.", null);
    }

    synchronized Draft open(String id) throws IOException {
        OwnerOnly.createFolders(folder);
        String life = replicas.self().id();
        tables.update(
                "INSERT INTO runboard_runs (board, id, log_end, revision, draft_of) VALUES (?, ?, 0, 0, ?)",
                tables.board,
                id,
                life);
        open.add(id);
        return new Row(id, life);
    }

    /** Those of dead replicas, and its own that could not be deleted when they were closed. */
    synchronized void deleteAbandoned() throws IOException {
        tables.update(
                """
                DELETE FROM runboard_runs r WHERE board = ? AND revision = 0 AND draft_of IS NOT NULL AND id <> ALL (?)
                    AND (draft_of = ? OR NOT EXISTS (SELECT FROM runboard_replicas WHERE id = r.draft_of))""", tables.board, open.toArray(String[]::new), replicas.self().id());
        OwnerOnly.createFolders(folder);
        try (DirectoryStream<Path> sources = Files.newDirectoryStream(folder, "*" + SOURCE)) {
            for (Path source : sources) {
                if (!open.contains(source.getFileName().toString().replace(SOURCE, ""))) {
                    Files.deleteIfExists(source);
                }
            }
        }
    }

    private synchronized void forget(String id) {
        open.remove(id);
    }

    private final class Row implements Draft {
        private final String id;
        private final String life;
        private final RunLog log;
        private boolean committed;

        Row(String id, String life) {
            this.id = id;
            this.life = life;
            log = new RunLog(new LogRows(tables, id, life));
        }

        @Override
        public Path source() {
            return folder.resolve(id + SOURCE);
        }

        @Override
        public RunLog log() {
            return log;
        }

        @Override
        public AttachedFiles attachments() {
            return new AttachmentRows(tables, id, life);
        }

        @Override
        public void commit() throws IOException {
            committed = tables.signalling("""
                    UPDATE runboard_runs SET draft_of = NULL, revision = signal.value FROM signal
                    WHERE board = ? AND id = ? AND draft_of = ?""", tables.board, id, life);
            if (!committed) {
                throw lost();
            }
        }

        @Override
        public void close() throws IOException {
            try {
                Files.deleteIfExists(source());
                if (!committed) {
                    tables.update(
                            "DELETE FROM runboard_runs WHERE board = ? AND id = ? AND draft_of = ?",
                            tables.board,
                            id,
                            life);
                }
            } finally {
                forget(id);
            }
        }
    }
}
