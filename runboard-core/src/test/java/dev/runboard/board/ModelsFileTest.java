package dev.runboard.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.eventmodel.EventModel;
import dev.runboard.eventmodel.document.SliceDocument;
import dev.runboard.json.Json;
import dev.runboard.mount.Console;
import dev.runboard.mount.ConsoleBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelsFileTest {
    @TempDir
    Path home;

    private final AtomicInteger asked = new AtomicInteger();

    private void start(String file) {
        Map<String, String> settings = Map.of("runboard.home", home.toString(), "runboard.event-model-file", file);
        EventModel model = EventModel.of(declared -> {
            asked.incrementAndGet();
            declared.commandSlice("Pay");
        });
        EventModel broken = EventModel.of(declared -> {
            throw new IllegalStateException("no such bean");
        });
        try (Console runboard = new ConsoleBuilder()
                .configuration(settings::get)
                .eventModel(model)
                .eventModel(broken)
                .build()) {
            runboard.announce("");
        }
    }

    @Test
    void anApplicationIsNotAskedForItsModelAtStartUnlessAFileIsNamed() {
        start("");
        assertThat(asked).hasValue(0);
    }

    @Test
    void theFileHasTheModelsAndTheirMistakes() throws IOException {
        start(home.resolve("models.json").toString());
        ModelsFile file = Json.read(Files.readAllBytes(home.resolve("models.json")), ModelsFile.class);

        assertThat(file.models().get(0).slices()).map(SliceDocument::name).containsExactly("Pay");
        assertThat(file.warnings()).singleElement().asString().contains("no such bean");
    }

    @Test
    void aFileThatCannotBeWrittenDoesNotStopTheHost() {
        start(home.resolve("absent/models.json").toString());
        assertThat(asked).hasValue(1);
    }
}
