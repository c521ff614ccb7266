package dev.runboard.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** A file for each run that waits for a slot, so that the queue outlives the process. */
public final class QueueFolder {
    static final String NAME = "queue";
    private static final String SUFFIX = ".json";

    private final Path folder;

    public QueueFolder(DataFolder data) {
        folder = data.queue();
    }

    /** Whether a run waits in an application's folder. It opens no file, and takes no lock. */
    public static boolean holdsAny(Path applicationFolder) {
        return !idsIn(applicationFolder.resolve(NAME)).isEmpty();
    }

    public List<String> ids() {
        return idsIn(folder);
    }

    private static List<String> idsIn(Path folder) {
        String[] names = folder.toFile().list();
        List<String> ids = new ArrayList<>();
        for (String name : names == null ? new String[0] : names) {
            if (name.endsWith(SUFFIX)) {
                ids.add(name.substring(0, name.length() - SUFFIX.length()));
            }
        }
        return ids;
    }

    public byte[] read(String id) throws IOException {
        return Files.readAllBytes(file(id));
    }

    public void write(String id, byte[] content) throws IOException {
        OwnerOnly.createFolders(folder);
        OwnerOnly.write(file(id), content, StandardCopyOption.ATOMIC_MOVE);
    }

    public void delete(String id) throws IOException {
        Files.deleteIfExists(file(id));
    }

    private Path file(String id) {
        return folder.resolve(id + SUFFIX);
    }
}
