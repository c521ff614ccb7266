package dev.runboard.store;

import dev.runboard.event.TestEvent.Attached;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;

/** The files that a run's tests left, beside its log. */
public final class AttachmentFolder {
    private final Path folder;

    AttachmentFolder(Path folder) {
        this.folder = folder;
    }

    public boolean has(String file) {
        return Attached.isFileName(file) && Files.exists(folder.resolve(file));
    }

    public byte[] read(String file) throws IOException {
        return Files.readAllBytes(path(file));
    }

    public void write(String file, byte[] content) throws IOException {
        OwnerOnly.createFolders(folder);
        OwnerOnly.write(path(file), content, StandardCopyOption.ATOMIC_MOVE);
    }

    /** The size of each file. */
    public long[] sizes() throws IOException {
        if (!Files.exists(folder)) {
            return new long[0];
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.mapToLong(file -> file.toFile().length()).toArray();
        }
    }

    private Path path(String file) {
        if (!Attached.isFileName(file)) {
            throw new IllegalArgumentException("Not an attachment's name: " + file);
        }
        return folder.resolve(file);
    }
}
