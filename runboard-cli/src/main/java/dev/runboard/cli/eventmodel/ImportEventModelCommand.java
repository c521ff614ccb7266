package dev.runboard.cli.eventmodel;

import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.modelfile.ModelFile;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.words.ModelWords;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Pushes a model file to a board, as one source. */
@Command(
        name = "import-event-model",
        description = "Pushes an Event Model: eventmodelers.ai JSON, emlang YAML or a Runboard document.",
        footer = {
            "  runboard import-event-model config.json",
            "  runboard import-event-model docs/checkout.yaml --name shop",
            "  runboard import-event-model docs/checkout.yaml --dry-run"
        })
public final class ImportEventModelCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "Its format is told by its content.")
    Path path = Path.of("");

    @Mixin
    NameOptions names = new NameOptions();

    @Option(names = "--dry-run", description = "Checks the file and prints what would be pushed. It needs no board.")
    boolean dryRun;

    @Mixin
    BoardOptions board = new BoardOptions();

    @Override
    public void run() {
        ModelFile file = ModelFile.read(path, names.name(), names.source());
        if (dryRun) {
            Output.result(file.document(), ModelWords.unpushed(file.document(), file.format()));
        } else {
            Push.send(board.connect(), file.document(), names.name() == null);
        }
    }
}
