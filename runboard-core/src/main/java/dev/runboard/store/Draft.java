package dev.runboard.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A run that is written out of sight, and joins the store whole or not at all. Closing it deletes what is left. */
public final class Draft implements Closeable {
    private final Path folder;
    private final Path finalLog;
    private final Path finalAttachments;
    private final RunLog log;

    Draft(Path folder, Path finalLog, Path finalAttachments) throws IOException {
        this.folder = OwnerOnly.createFolders(folder);
        this.finalLog = finalLog;
        this.finalAttachments = finalAttachments;
        this.log = new RunLog(folder.resolve("log"));
    }

    /** A place for what the run is made from. */
    public Path source() {
        return folder.resolve("source");
    }

    public RunLog log() {
        return log;
    }

    public AttachmentFolder attachments() {
        return new AttachmentFolder(folder.resolve("attachments"));
    }

    /** The log goes last, since it is what makes a run. */
    public void commit() throws IOException {
        log.release();
        if (Files.exists(folder.resolve("attachments"))) {
            Files.move(folder.resolve("attachments"), finalAttachments, StandardCopyOption.ATOMIC_MOVE);
        }
        Files.move(folder.resolve("log"), finalLog, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        log.release();
        Trees.delete(folder);
    }
}
