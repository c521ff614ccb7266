package dev.runboard.store.files;

import dev.runboard.store.AttachedFiles;
import dev.runboard.store.OwnerOnly;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** A run's attachments, in a folder beside its log. */
final class AttachmentFolder implements AttachedFiles {
    private final Path folder;
    private long used = -1;

    AttachmentFolder(Path folder) {
        this.folder = folder;
    }

    @Override
    public Optional<byte[]> read(String file) throws IOException {
        return Disk.read(folder.resolve(AttachedFiles.requireName(file)));
    }

    @Override
    public synchronized boolean add(String file, byte[] content, long most) throws IOException {
        Path path = folder.resolve(AttachedFiles.requireName(file));
        if (Files.exists(path)) {
            return true;
        }
        if (used < 0) {
            used = measure();
        }
        long cost = AttachedFiles.cost(content.length);
        if (used + cost > most) {
            return false;
        }
        OwnerOnly.createFolders(folder);
        Disk.replace(path, content);
        used += cost;
        return true;
    }

    private long measure() throws IOException {
        if (!Files.exists(folder)) {
            return 0;
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.mapToLong(file -> AttachedFiles.cost(file.toFile().length()))
                    .sum();
        }
    }
}
