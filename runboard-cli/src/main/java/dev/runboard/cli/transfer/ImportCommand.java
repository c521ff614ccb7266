package dev.runboard.cli.transfer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.runboard.cli.client.Answer;
import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.words.RunWords;
import dev.runboard.formats.imports.ResultFiles;
import dev.runboard.formats.imports.ResultFiles.PassedOver;
import dev.runboard.json.Json;
import dev.runboard.model.RunSummary;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Sends result files to a board, as one run. */
@Command(
        name = "import",
        description = "Makes one run of result files: JUnit XML, CTRF, Cucumber Messages or Runboard's NDJSON.",
        footer = {
            "  runboard import target/surefire-reports",
            "  runboard import --suite nightly ctrf-report.json cucumber.ndjson"
        })
public final class ImportCommand implements Callable<Integer> {
    private static final int MOST_LISTED = 20;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE_OR_FOLDER",
            description = "Files, zips, or folders with all that is below them.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = {"-s", "--suite"},
            paramLabel = "NAME",
            description = "The run's suite. Otherwise the files, or their folder, name it.")
    @Nullable
    String suite;

    @Mixin
    BoardOptions options = new BoardOptions();

    private record Leftovers(List<PassedOver> passedOver) {}

    @Override
    public Integer call() {
        BoardClient board = options.connect();
        try {
            if (standsAlone()) {
                Answer<RunSummary> run =
                        send(board, paths.get(0), String.valueOf(paths.get(0).getFileName()), suite);
                run.print(
                        summary -> words(board, summary, run.as(Leftovers.class).passedOver()));
            } else {
                sendAsZip(board);
            }
            return ExitCode.DONE;
        } catch (IOException e) {
            throw new CommandFailure("The files cannot be sent (" + e
                    + "). Check their permissions, and the space for temporary files.");
        }
    }

    private boolean standsAlone() {
        Path first = paths.get(0);
        return paths.size() == 1
                && Files.isRegularFile(first)
                && !Files.isDirectory(first.resolveSibling("attachments"));
    }

    /** A folder may hold anything, so what is no result never leaves this machine. */
    private void sendAsZip(BoardClient board) throws IOException {
        Path zip = Files.createTempFile("runboard-import-", ".zip");
        zip.toFile().deleteOnExit();
        try (ResultFiles files = ResultFiles.at(paths).suite(suite);
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(zip))) {
            ResultFiles.Packed packed = files.pack(out);
            Answer<RunSummary> run = send(board, zip, packed.name(), packed.suite());
            Output.result(
                    () -> Json.write(run.as(ObjectNode.class).putPOJO("passedOver", packed.passedOver())),
                    () -> words(board, run.value(), packed.passedOver()));
        } finally {
            Files.deleteIfExists(zip);
        }
    }

    private static Answer<RunSummary> send(BoardClient board, Path file, String name, @Nullable String suite)
            throws IOException {
        return board.upload(new ApiPath("imports").with("name", name).with("suite", suite), file, RunSummary.class);
    }

    private static String words(BoardClient board, RunSummary run, List<PassedOver> passedOver) {
        return RunWords.inFull(run, board.pageOf(run.id()))
                + (passedOver.isEmpty() ? "" : "\nPassed over:\n")
                + passedOver.stream()
                        .limit(MOST_LISTED)
                        .map(file -> "  " + SafeText.oneLine(file.name() + ": " + file.cause()) + "\n")
                        .collect(Collectors.joining())
                + (passedOver.size() > MOST_LISTED
                        ? "  and " + (passedOver.size() - MOST_LISTED) + " more, which --json lists"
                        : "");
    }
}
