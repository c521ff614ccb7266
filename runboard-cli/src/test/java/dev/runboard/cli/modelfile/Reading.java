package dev.runboard.cli.modelfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.runboard.cli.tree.FileFault;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Reads files that a test writes. */
abstract class Reading {
    @TempDir
    Path folder;

    ModelDocument read(String text) throws IOException {
        return ModelFile.read(Files.writeString(folder.resolve("shop.txt"), text), null, null)
                .document();
    }

    /** The message, from the file's name on. */
    String faultOf(String text) {
        return assertThrows(FileFault.class, () -> read(text))
                .getMessage()
                .replace(folder + folder.getFileSystem().getSeparator(), "");
    }

    /** A line for each slice, with only what is said of it. */
    static List<String> said(ModelDocument document) {
        return document.slices().stream()
                .map(slice -> new String(Json.write(slice), UTF_8)
                        .replaceAll("\\{\"name\":(\"[^\"]*\")}(?=[],])", "$1")
                        .replaceAll("^\\{\"name\":|}$|\"", ""))
                .toList();
    }
}
