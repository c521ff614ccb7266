package dev.runboard.cli.queries;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.client.RunChoice;
import dev.runboard.cli.words.FailureWords;
import dev.runboard.triage.FailureReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints one failure in full. */
@Command(
        name = "failing-spec",
        description = "Shows one failure with all that is needed to fix it.",
        footer = {
            "  runboard failing-spec",
            "  runboard failing-spec 'CartTest#addsUp'",
            "  runboard failing-spec --run 20270102-101500-1a2b3c4d 42"
        })
public final class FailingSpecCommand implements Runnable {
    @Parameters(
            arity = "0..1",
            paramLabel = "TEST",
            description =
                    "Its id from failing-tests, or any part of its name or identity. Without it, the first failure.")
    @Nullable
    String test;

    @Option(
            names = {"-r", "--run"},
            paramLabel = "RUN",
            description = RunChoice.LATEST_UNLESS_GIVEN)
    @Nullable
    String id;

    @Mixin
    RunChoice choice = new RunChoice();

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public void run() {
        BoardClient board = options.connect();
        board.get(ApiPath.ofRun(choice.givenOrLatest(board, id), "/failure").with("test", test), FailureReport.class)
                .print(report -> FailureWords.of(report, board.mount()));
    }
}
