package dev.runboard.store.files;

import dev.runboard.replicas.Fence;
import dev.runboard.store.Documents;
import dev.runboard.store.RunStore;
import dev.runboard.store.Store;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** The store in one data folder. */
public final class FileStore implements Store {
    private final DataFolder folder;
    private final RunFiles runs;

    private FileStore(DataFolder folder) {
        this.folder = folder;
        runs = new RunFiles(folder.runs());
    }

    /** Takes the application's folder if it can have it, and else a temporary one, with a notice. */
    public static FileStore open(Path wanted, Notices notices) throws IOException {
        return new FileStore(
                DataFolder.claim(
                        wanted,
                        trouble -> notices.raise(
                                "folder",
                                "The data folder " + wanted + " " + trouble
                                        + ". Runs go to a temporary folder and will be gone after a restart. To keep them, set runboard.home to a folder of this instance's own.")));
    }

    /** Whether an application's folder has a document of this kind. It opens no file, and takes no lock. */
    public static boolean holdsAny(Path applicationFolder, String kind) {
        String[] names = applicationFolder.resolve(kind).toFile().list();
        return names != null && Arrays.stream(names).anyMatch(name -> name.endsWith(DocumentFolder.SUFFIX));
    }

    @Override
    public Store during(Fence term) {
        return this;
    }

    @Override
    public RunStore runs() {
        return runs;
    }

    @Override
    public Documents documents(String kind) {
        return folder.documents(kind);
    }

    @Override
    public Documents runDocuments(String kind) {
        return documents(kind);
    }

    @Override
    public Documents localDocuments(String kind) {
        return documents(kind);
    }

    @Override
    public Path local(String name) {
        return folder.beside(name);
    }

    @Override
    public boolean isTemporary() {
        return folder.isTemporary();
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }
}
