package dev.runboard.publishing.gallery;

import dev.runboard.settings.PublishSettings.Readers;
import dev.runboard.store.OwnerOnly;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The folder's files, each of which appears whole or not at all, with the permissions that its readers need. */
final class Shelf {
    /** Writes a file's content. */
    @FunctionalInterface
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final String DRAFT = ".runboard-draft-";
    private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

    private final Path folder;
    private final Readers readers;

    Shelf(Path folder, Readers readers) {
        this.folder = folder;
        this.readers = readers;
    }

    /** A link could lead to any file of the host. */
    static boolean isPlainFile(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }

    boolean exists() {
        return Files.isDirectory(folder);
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    boolean has(String name) {
        return Files.exists(file(name), LinkOption.NOFOLLOW_LINKS);
    }

    /** It also takes out the drafts that a killed process has left. */
    List<String> names() throws IOException {
        String[] names = folder.toFile().list();
        if (names == null) {
            throw new IOException("The folder cannot be listed");
        }
        Instant abandoned = Instant.now().minus(ABANDONED_AFTER);
        for (String name : names) {
            if (name.startsWith(DRAFT) && file(name).toFile().lastModified() < abandoned.toEpochMilli()) {
                file(name).toFile().delete();
            }
        }
        return List.of(names);
    }

    /** Empty unless it is a plain file that can be read. */
    byte[] start(String name, int bytes) {
        if (!isPlainFile(file(name))) {
            return new byte[0];
        }
        try (InputStream in = new FileInputStream(file(name).toFile())) {
            return in.readNBytes(bytes);
        } catch (IOException e) {
            return new byte[0];
        }
    }

    void write(String name, Content content) throws IOException {
        create(folder);
        Path draft = Files.createTempFile(folder, DRAFT, ".tmp");
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                content.writeTo(out);
                // Otherwise a power cut could leave the name with only a part of the content.
                out.getFD().sync();
            }
            share(draft, "rw-", "r--");
            Files.move(draft, file(name), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A folder that is there already keeps its permissions. */
    private void create(@Nullable Path wanted) throws IOException {
        if (wanted != null && !Files.isDirectory(wanted)) {
            create(wanted.getParent());
            share(OwnerOnly.createFolders(wanted), "rwx", "r-x");
        }
    }

    private void share(Path ownerOnly, String owner, String reader) throws IOException {
        if (readers != Readers.OWNER
                && ownerOnly.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Set<PosixFilePermission> permissions =
                    PosixFilePermissions.fromString(owner + reader + (readers == Readers.EVERYONE ? reader : "---"));
            Files.setPosixFilePermissions(ownerOnly, permissions);
        }
    }
}
