package dev.runboard.store;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Creates files and folders that only their owner can read, where the file system has such permissions. */
public final class OwnerOnly {
    private OwnerOnly() {}

    public static Path createFolders(Path folder) throws IOException {
        if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return Files.createDirectories(folder);
        }
        return Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    /** The file appears whole or not at all. A temporary file is owner-only from the start. */
    public static void write(Path file, byte[] content, CopyOption... options) throws IOException {
        Path temporary = Files.createTempFile(file.toAbsolutePath().getParent(), ".", ".tmp");
        try {
            // Not Files.write: its channel closes when the calling thread has been interrupted.
            try (OutputStream out = new FileOutputStream(temporary.toFile())) {
                out.write(content);
            }
            Files.move(temporary, file, options);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }
}
