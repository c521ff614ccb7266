package dev.runboard.store;

import com.fasterxml.jackson.core.JsonParser;
import dev.runboard.digest.Sha256;
import dev.runboard.json.Json;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The stored sources of Event Models, a file each. A key is users' text, so only its hash becomes a file name. */
public final class ModelFolder {
    private static final int VERSION = 1;

    private record Head(int version) {}

    private record Content(int version, Object source) {}

    private final Path folder;
    private final String ending;
    private final Notices notices;

    /** Sources of different kinds never share a file. */
    public ModelFolder(DataFolder data, String kind, Notices notices) {
        this.folder = data.models();
        this.ending = "." + kind + ".json";
        this.notices = notices;
    }

    /** Hands over each source. One that cannot be read, or that the consumer refuses, becomes a notice. */
    public <T> void readAll(Class<T> type, Consumer<T> consumer) {
        if (!Files.exists(folder)) {
            return;
        }
        try (Stream<Path> files = Files.list(folder)) {
            files.filter(file -> file.toString().endsWith(ending)).sorted().forEach(file -> read(file, type, consumer));
        } catch (IOException | UncheckedIOException e) {
            notices.raise(
                    "models", "The Event Models in " + folder + " cannot be read (" + e + "). Check its permissions.");
        }
    }

    private <T> void read(Path file, Class<T> type, Consumer<T> consumer) {
        String trouble;
        try {
            byte[] json = Files.readAllBytes(file);
            int version = Json.read(json, Head.class).version();
            if (version <= VERSION) {
                consumer.accept(sourceIn(json, type));
                return;
            }
            trouble = "has format " + version + ", and this Runboard reads " + VERSION + ". Upgrade Runboard.";
        } catch (IOException | RuntimeException e) {
            trouble = "is damaged (" + e.getMessage() + "). Push or run that source again, or delete the file.";
        }
        notices.raise(subject(file), "A source of an Event Model is left out, as " + file + " " + trouble);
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

    /** The file is replaced whole or not at all. */
    public void write(List<String> key, Object source) {
        try {
            OwnerOnly.createFolders(folder);
            OwnerOnly.write(file(key), Json.write(new Content(VERSION, source)), StandardCopyOption.ATOMIC_MOVE);
            notices.clear(subject(file(key)));
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    public void delete(List<String> key) {
        try {
            Files.deleteIfExists(file(key));
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private static Refusal cannotWrite(IOException cause) {
        return new Refusal(
                Refusal.Kind.UNAVAILABLE,
                "The Event Model cannot be stored: " + cause.getMessage()
                        + ". Free some space, or set runboard.home to a folder that can be written.");
    }

    private static String subject(Path file) {
        return "model " + file.getFileName();
    }

    private Path file(List<String> key) {
        byte[] hash = Sha256.newDigest().digest(Json.write(key));
        return folder.resolve(HexFormat.of().formatHex(hash, 0, 16) + ending);
    }
}
