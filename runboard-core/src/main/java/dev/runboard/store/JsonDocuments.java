package dev.runboard.store;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** JSON documents of one kind, with a format version. */
public final class JsonDocuments {
    private record Head(int version) {}

    private record Versioned(int version, @JsonUnwrapped Record document) {}

    private final Documents documents;
    private final int version;

    public JsonDocuments(Documents documents, int version) {
        this.documents = documents;
        this.version = version;
    }

    public List<String> names() throws IOException {
        return documents.names();
    }

    /** See {@link Documents#snapshot}. */
    public JsonDocuments snapshot() throws IOException {
        return new JsonDocuments(documents.snapshot(), version);
    }

    /**
     * Null if there is none.
     *
     * @throws BadDocument if the trouble is with this one; any other exception is the store's
     */
    public <T> @Nullable T read(String name, Class<T> type) throws IOException {
        int found;
        try {
            Optional<byte[]> json = documents.read(name);
            if (json.isEmpty()) {
                return null;
            }
            found = Json.read(json.get(), Head.class).version();
            if (found == version) {
                return Json.read(json.get(), type);
            }
        } catch (MalformedJsonException e) {
            throw new BadDocument("is damaged (" + e.getMessage() + ")", e);
        } catch (IOException e) {
            throw StoreFault.isWorded(e) ? e : new BadDocument("cannot be read (" + DiskFault.reason(e) + ")", e);
        }
        throw new BadDocument(
                found == 0
                        ? "is damaged (\"version\" is missing)"
                        : "has format " + found + ", and this Runboard reads " + version,
                null);
    }

    public void write(String name, Record document) throws IOException {
        documents.write(name, Json.write(new Versioned(version, document)));
    }

    public void delete(String name) throws IOException {
        documents.delete(name);
    }

    public String setAside(String name) throws IOException {
        return documents.setAside(name);
    }

    public String where(String name) {
        return documents.where(name);
    }
}
