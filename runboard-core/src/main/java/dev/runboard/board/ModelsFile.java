package dev.runboard.board;

import dev.runboard.eventmodel.declared.Description;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.json.Json;
import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Supplier;

/**
 * What an application says of its Event Models, for the command that started it only to ask.
 *
 * @param warnings the mistakes that it found in them
 */
public record ModelsFile(List<ModelDocument> models, List<String> warnings) {
    /** The file appears whole or not at all. It never throws. */
    public static void write(String file, Supplier<Description> models, Notices notices) {
        try {
            Path part = Path.of(file + ".part");
            Description said = models.get();
            List<String> warnings = said.mistakes().stream()
                    .map(mistake -> "Event Model \"" + mistake.model() + "\": " + mistake.text())
                    .toList();
            Files.write(part, Json.write(new ModelsFile(said.documents(), warnings)));
            Files.move(part, Path.of(file), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException | RuntimeException e) {
            notices.raise(
                    "event-model-file",
                    "The Event Model was not written to " + file + " (" + e + "). Check runboard.event-model-file.");
        }
    }
}
