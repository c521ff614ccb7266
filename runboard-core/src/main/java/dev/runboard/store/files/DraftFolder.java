package dev.runboard.store.files;

import dev.runboard.store.AttachedFiles;
import dev.runboard.store.Draft;
import dev.runboard.store.RunLog;
import dev.runboard.store.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A draft in a folder beside the logs, from which it moves into place. */
final class DraftFolder implements Draft {
    private final Path folder;
    private final Path finalLog;
    private final Path finalAttachments;
    private final Runnable closed;
    private final RunLog log;
    private final AttachedFiles attachments;

    DraftFolder(String id, Path folder, Path finalLog, Path finalAttachments, Runnable closed) {
        this.folder = folder;
        this.finalLog = finalLog;
        this.finalAttachments = finalAttachments;
        this.closed = closed;
        log = new RunLog(new LogFile(id, folder.resolve("log"), () -> {}));
        attachments = new AttachmentFolder(folder.resolve("attachments"));
    }

    @Override
    public Path source() {
        return folder.resolve("source");
    }

    @Override
    public RunLog log() {
        return log;
    }

    @Override
    public AttachedFiles attachments() {
        return attachments;
    }

    /** The log goes last, since it is what makes a run. */
    @Override
    public void commit() throws IOException {
        log.release();
        if (Files.exists(folder.resolve("attachments"))) {
            Files.move(folder.resolve("attachments"), finalAttachments, StandardCopyOption.ATOMIC_MOVE);
        }
        Files.move(folder.resolve("log"), finalLog, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try {
            log.release();
            Trees.delete(folder);
        } finally {
            closed.run();
        }
    }
}
