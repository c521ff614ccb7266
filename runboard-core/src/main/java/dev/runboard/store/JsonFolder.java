package dev.runboard.store;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Small JSON documents of one kind beside the runs, a file each, with a format version. */
public final class JsonFolder {
    private static final String SUFFIX = ".json";

    private record Head(int version) {}

    private record Versioned(int version, @JsonUnwrapped Record document) {}

    private final Path folder;
    private final int version;

    /** The folder is made when the first document is stored. */
    public JsonFolder(DataFolder data, String name, int version) {
        this.folder = data.beside(name);
        this.version = version;
    }

    public List<String> names() throws IOException {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(SUFFIX))
                    .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Null if there is none. The exception's message completes a sentence that begins with the file. */
    public <T> @Nullable T read(String name, Class<T> type) throws IOException {
        if (!Files.exists(file(name))) {
            return null;
        }
        int found;
        // Not Files.readAllBytes: its channel closes when the calling thread has been interrupted.
        try (InputStream in = new FileInputStream(file(name).toFile())) {
            byte[] json = in.readAllBytes();
            found = Json.read(json, Head.class).version();
            if (found == version) {
                return Json.read(json, type);
            }
        } catch (MalformedJsonException e) {
            throw new IOException("is damaged (" + e.getMessage() + ")", e);
        } catch (IOException e) {
            throw new IOException("cannot be read (" + DiskFault.reason(e) + ")", e);
        }
        throw new IOException(
                found == 0
                        ? "is damaged (\"version\" is missing)"
                        : "has format " + found + ", and this Runboard reads " + version);
    }

    /** The file is replaced whole or not at all. */
    public void write(String name, Record document) throws IOException {
        OwnerOnly.createFolders(folder);
        OwnerOnly.write(file(name), Json.write(new Versioned(version, document)), StandardCopyOption.ATOMIC_MOVE);
    }

    public void delete(String name) throws IOException {
        Files.deleteIfExists(file(name));
    }

    /** Moves a document out of the way, under a name that no other file has. */
    public Path setAside(String name) throws IOException {
        return Files.move(file(name), folder.resolve(name + "." + UUID.randomUUID() + ".unread"));
    }

    public Path file(String name) {
        return folder.resolve(name + SUFFIX);
    }
}
