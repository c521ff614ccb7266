package dev.runboard.store.files;

import dev.runboard.store.Documents;
import dev.runboard.store.OwnerOnly;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A file for each document. The folder is made when the first is stored. */
final class DocumentFolder implements Documents {
    static final String SUFFIX = ".json";

    private final Path folder;

    DocumentFolder(Path folder) {
        this.folder = folder;
    }

    @Override
    public List<String> names() throws IOException {
        return Files.exists(folder) ? Disk.namesEnding(folder, SUFFIX) : List.of();
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        return Disk.read(file(name));
    }

    @Override
    public void write(String name, byte[] content) throws IOException {
        OwnerOnly.createFolders(folder);
        Disk.replace(file(name), content);
    }

    @Override
    public void delete(String name) throws IOException {
        Files.deleteIfExists(file(name));
    }

    @Override
    public String setAside(String name) throws IOException {
        String aside = name + "." + UUID.randomUUID() + ".unread";
        Files.move(file(name), folder.resolve(aside));
        return aside;
    }

    @Override
    public Documents snapshot() {
        return this;
    }

    @Override
    public String where(String name) {
        Path file = file(name);
        return "the file " + file.subpath(file.getNameCount() - 3, file.getNameCount()) + " under runboard.home";
    }

    private Path file(String name) {
        return folder.resolve(name + SUFFIX);
    }
}
