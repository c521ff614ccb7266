package dev.runboard.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a report lies while it is written and handed to its sink. It holds one at a time. */
public final class Outbox {
    private final Path folder;

    public Outbox(Store store) {
        folder = store.local("outbox");
    }

    /** Takes out what an earlier report has left. */
    public Path placeFor(String fileName) throws IOException {
        empty();
        return OwnerOnly.createFolders(folder).resolve(fileName);
    }

    public void empty() throws IOException {
        if (Files.exists(folder)) {
            Trees.delete(folder);
        }
    }
}
