package dev.runboard.cli.transfer;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.client.RunChoice;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.FlatJson;
import dev.runboard.cli.terminal.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Streams a run from a board to a file, or to standard output. */
@Command(
        name = "export-run",
        description = "Writes a run as CTRF, JUnit XML, NDJSON, a zip with its attachments, or one HTML file.",
        footer = {
            "  runboard export-run -o results.xml",
            "  runboard export-run --suite shop --format ctrf | jq .results.summary"
        })
public final class ExportRunCommand implements Runnable {
    private static final Map<String, String> FORMAT_BY_ENDING =
            Map.of("xml", "junit", "ndjson", "ndjson", "zip", "zip", "html", "html");

    @Parameters(arity = "0..1", paramLabel = "RUN", description = RunChoice.LATEST_UNLESS_GIVEN)
    @Nullable
    String id;

    @Option(
            names = {"-f", "--format"},
            paramLabel = "FORMAT",
            description =
                    "ctrf, junit, ndjson (no attachments), zip (with them) or html. Otherwise the ending of FILE decides, or else it is ctrf.")
    @Nullable
    String format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description =
                    "Without it, standard output or, in a terminal, a file named after the run. \"-\" is always standard output.")
    @Nullable
    Path output;

    @Mixin
    RunChoice choice = new RunChoice();

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public void run() {
        BoardClient board = options.connect();
        String run = choice.givenOrLatest(board, id);
        String ending = String.valueOf(output).replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT);
        board.download(
                ApiPath.ofRun(run, "/export").with("format", format != null ? format : FORMAT_BY_ENDING.get(ending)),
                (name, content) -> {
                    if (output == null
                            ? !Output.isTerminal()
                            : List.of("-", "/dev/stdout").contains(output.toString())) {
                        print(content);
                    } else {
                        save(run, requireNonNullElse(output, Path.of(name)), content);
                    }
                });
    }

    private static void save(String run, Path file, BoardClient.Receiver.Content content) {
        WholeFile.write(file, content);
        String path = file.toAbsolutePath().toString();
        Output.result(() -> FlatJson.of("run", run, "file", path), () -> "Wrote run " + run + " to " + file + ".");
    }

    private static void print(BoardClient.Receiver.Content content) {
        try {
            content.writeTo(System.out);
            if (System.out.checkError()) {
                throw new IOException("it was closed, or the disk is full");
            }
        } catch (IOException e) {
            throw new CommandFailure("Standard output did not take the whole export: " + e.getMessage() + ".");
        }
    }
}
