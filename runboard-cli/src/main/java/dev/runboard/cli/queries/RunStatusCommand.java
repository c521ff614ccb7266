package dev.runboard.cli.queries;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.client.RunChoice;
import dev.runboard.cli.words.RunWords;
import dev.runboard.model.RunSummary;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Prints a run's summary. */
@Command(
        name = "run-status",
        description = "Tells where a run stands, without waiting for it.",
        footer = {"  runboard run-status", "  runboard run-status --suite shop | jq .counts"})
public final class RunStatusCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "RUN", description = RunChoice.LATEST_UNLESS_GIVEN)
    @Nullable
    String id;

    @Mixin
    RunChoice choice = new RunChoice();

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public void run() {
        BoardClient board = options.connect();
        board.get(ApiPath.ofRun(choice.givenOrLatest(board, id), ""), RunSummary.class)
                .print(run -> RunWords.inFull(run, board.pageOf(run.id())));
    }
}
