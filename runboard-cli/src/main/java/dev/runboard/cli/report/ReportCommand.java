package dev.runboard.cli.report;

import static java.util.Objects.requireNonNull;

import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.transfer.WholeFile;
import dev.runboard.formats.imports.ResultFiles;
import dev.runboard.formats.imports.ResultFiles.PassedOver;
import dev.runboard.formats.report.HtmlReport;
import dev.runboard.formats.report.MaskedResults;
import dev.runboard.model.Counts;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes the one-file report of result files. */
@Command(
        name = "report",
        description = "Makes one HTML file of result files, with no board.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  runboard report target/surefire-reports -o report.html",
            "  runboard report */target/surefire-reports ctrf.json --suite nightly"
        })
public final class ReportCommand implements Callable<Integer> {
    private static final int MOST_NAMED = 20;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE_OR_FOLDER",
            description = "JUnit XML, CTRF, Cucumber Messages or Runboard's NDJSON. They become one run.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write, ${DEFAULT-VALUE} unless given.")
    Path output = Path.of("runboard-report.html");

    @Option(names = "--suite", paramLabel = "NAME", description = "What to call the run. Otherwise the files name it.")
    @Nullable
    String suite;

    /** What a script reads from standard output. */
    record Written(String file, String suite, RunStatus status, Counts counts, List<PassedOver> passedOver) {}

    @Override
    public Integer call() {
        refuseToOverwriteAnInput();
        WholeFile.prepare(output);
        ExecutorService packers =
                Executors.newFixedThreadPool(Math.min(4, Runtime.getRuntime().availableProcessors()));
        try {
            // Jackson takes as long to start as thousands of tests take to read.
            packers.execute(HtmlReport::warmUp);
            tell(write(packers));
            return ExitCode.DONE;
        } catch (OutOfMemoryError e) {
            throw new CommandFailure(
                    "These results do not fit in " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB of memory. Allow more, as with RUNBOARD_JAVA_OPTS=-Xmx4g, or report fewer files at a time.");
        } finally {
            packers.shutdownNow();
        }
    }

    private void refuseToOverwriteAnInput() {
        try {
            for (Path input : paths) {
                if (Files.exists(output) && Files.exists(input) && Files.isSameFile(input, output)) {
                    throw new CommandFailure(output + " is one of the files to read. Write the report to another.");
                }
            }
        } catch (IOException e) {
            throw WholeFile.unwritable(output, e);
        }
    }

    private Written write(ExecutorService packers) {
        MaskedResults results;
        try (ResultFiles files = ResultFiles.at(paths)) {
            results = MaskedResults.of(files.suite(suite));
        }
        AtomicReference<RunSummary> written = new AtomicReference<>();
        WholeFile.write(output, out -> written.set(HtmlReport.write(results.log(), out, packers)));
        RunSummary run = requireNonNull(written.get());
        return new Written(output.toString(), run.suite(), run.status(), run.counts(), results.passedOver());
    }

    /** Surefire writes these beside each class's XML, and nobody expects them to be read. */
    private static boolean isSurefiresText(PassedOver file) {
        String xml = file.name().replaceFirst("([^/\\\\]+?)(-output)?\\.txt$", "TEST-$1.xml");
        return !xml.equals(file.name()) && new File(xml).isFile();
    }

    private static void tell(Written report) {
        List<PassedOver> passedOver = report.passedOver().stream()
                .filter(file -> !isSurefiresText(file))
                .toList();
        passedOver.stream()
                .limit(MOST_NAMED)
                .forEach(file -> Output.remark("Passed over " + file.name() + ": " + file.cause()));
        if (passedOver.size() > MOST_NAMED) {
            Output.remark("Passed over " + (passedOver.size() - MOST_NAMED) + " more files that hold no results.");
        }
        Counts counts = report.counts();
        Output.result(
                report,
                "Wrote " + report.file() + ". Tests: " + counts.total() + ", of which " + counts.failed() + " failed.");
    }
}
