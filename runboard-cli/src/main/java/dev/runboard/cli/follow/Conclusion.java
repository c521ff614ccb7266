package dev.runboard.cli.follow;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.cli.client.Answer;
import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.transfer.WholeFile;
import dev.runboard.cli.words.FailureList;
import dev.runboard.cli.words.RunWords;
import dev.runboard.model.RunSummary;
import dev.runboard.triage.FailingTests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a command does with a run that has ended: the files for a CI job, the result and the exit code. */
final class Conclusion {
    private static final int MOST_FAILURES = 50;

    @Option(names = "--junit", paramLabel = "FILE", description = "Writes the run to this file as JUnit XML.")
    @Nullable
    Path junit;

    @Option(
            names = "--markdown",
            paramLabel = "FILE",
            description = "Adds a summary in Markdown to this file, such as $GITHUB_STEP_SUMMARY.")
    @Nullable
    Path markdown;

    /** Refuses a file that cannot be written before anything runs, and says in the summary if there is no verdict. */
    int around(IntSupplier work) {
        Stream.of(junit, markdown).filter(Objects::nonNull).forEach(WholeFile::prepare);
        try {
            return work.getAsInt();
        } catch (CommandFailure failure) {
            summarise(() -> "### ❌ No verdict\n\nCause: " + SafeText.markdown(failure.getMessage()) + "\n");
            throw failure;
        }
    }

    int of(Follower run, Answer<RunSummary> ended, String note) {
        String page = run.board.pageOf(run.id);
        Supplier<FailureList> failures = () -> new FailureList(run.persist(() -> run.board
                .get(ApiPath.ofRun(run.id, "/failures").with("limit", MOST_FAILURES), FailingTests.class)
                .value()));
        ended.print(summary -> RunWords.inFull(summary, page) + failures.get().table());
        Path file = junit;
        if (file != null) {
            run.persist(() -> {
                run.board.download(
                        ApiPath.ofRun(run.id, "/export").with("format", "junit"),
                        (name, content) -> WholeFile.write(file, content));
                return file;
            });
        }
        summarise(() -> failures.get().markdown(page, note));
        return ended.first("status").orElseThrow().equals("passed") ? ExitCode.DONE : ExitCode.NOT_PASSED;
    }

    private void summarise(Supplier<String> text) {
        if (markdown != null) {
            try {
                // The empty line parts it from what another step has written.
                Files.write(
                        markdown,
                        ("\n" + text.get()).getBytes(UTF_8),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.APPEND);
            } catch (IOException e) {
                throw WholeFile.unwritable(markdown, e);
            }
        }
    }
}
