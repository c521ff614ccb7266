package dev.runboard.store;

import com.fasterxml.jackson.core.JsonParser;
import dev.runboard.digest.Sha256;
import dev.runboard.json.Json;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;

/** The stored sources of Event Models, a document each. A key is users' text, so only its hash becomes a name. */
public final class ModelDocuments {
    private static final int VERSION = 1;

    private record Head(int version) {}

    private record Content(int version, Object source) {}

    private final Documents documents;
    private final String ending;
    private final Notices notices;

    /** Sources of different kinds never share a document. */
    public ModelDocuments(Store store, String kind, Notices notices) {
        this.documents = store.documents("event-models");
        this.ending = "." + kind;
        this.notices = notices;
    }

    /** Hands over each source. One that cannot be read, or that the consumer refuses, becomes a notice. */
    public <T> void readAll(Class<T> type, Consumer<T> consumer) {
        try {
            Documents all = documents.snapshot();
            all.names().stream().filter(name -> name.endsWith(ending)).forEach(name -> read(all, name, type, consumer));
        } catch (IOException e) {
            if (StoreFault.isWorded(e)) {
                throw new Refusal(Refusal.Kind.UNAVAILABLE, "The Event Models cannot be read: " + e.getMessage());
            }
            notices.raise("models", "The Event Models cannot be read: " + StoreFault.explainReading(e));
        }
    }

    private <T> void read(Documents all, String name, Class<T> type, Consumer<T> consumer) {
        String trouble;
        try {
            byte[] json = all.read(name).orElseThrow();
            int version = Json.read(json, Head.class).version();
            if (version <= VERSION) {
                consumer.accept(sourceIn(json, type));
                return;
            }
            trouble = "has format " + version + ", and this Runboard reads " + VERSION + ". Upgrade Runboard.";
        } catch (IOException | RuntimeException e) {
            trouble = "is damaged (" + e.getMessage() + "). Push or run that source again, or delete it.";
        }
        notices.raise(subject(name), "A source of an Event Model is left out, as " + all.where(name) + " " + trouble);
    }

    private static <T> T sourceIn(byte[] json, Class<T> type) throws IOException {
        try (JsonParser parser = Json.parser(json)) {
            parser.nextToken();
            for (String field; (field = parser.nextFieldName()) != null; parser.skipChildren()) {
                parser.nextToken();
                if (field.equals("source")) {
                    return Json.read(parser, type);
                }
            }
            throw new IOException("\"source\" is missing");
        }
    }

    /** It is replaced whole or not at all. */
    public void write(List<String> key, Object source) {
        try {
            documents.write(name(key), Json.write(new Content(VERSION, source)));
            notices.clear(subject(name(key)));
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    public void delete(List<String> key) {
        try {
            documents.delete(name(key));
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private static Refusal cannotWrite(IOException cause) {
        return new Refusal(Refusal.Kind.UNAVAILABLE, "The Event Model cannot be stored: " + StoreFault.explain(cause));
    }

    private static String subject(String name) {
        return "model " + name;
    }

    private String name(List<String> key) {
        byte[] hash = Sha256.newDigest().digest(Json.write(key));
        return HexFormat.of().formatHex(hash, 0, 16) + ending;
    }
}
