package dev.runboard.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Numbered local files, which hold nothing that cannot be made again from the logs. */
public final class IndexFolder {
    private static final String SUFFIX = ".index";
    private static final Pattern NAME = Pattern.compile("[0-9]{1,18}\\.index");

    private final Path folder;

    /** The folder is made when the first file is. */
    public IndexFolder(Store store, String name) {
        folder = store.local(name);
    }

    /** In rising order. */
    public List<Long> numbers() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> NAME.matcher(name).matches())
                    .map(name -> Long.valueOf(name.substring(0, name.length() - SUFFIX.length())))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** The file with this number, in a folder that exists. */
    public Path create(long number) throws IOException {
        OwnerOnly.createFolders(folder);
        return file(number);
    }

    public Path file(long number) {
        return folder.resolve(number + SUFFIX);
    }
}
