package dev.runboard.cli.follow;

import dev.runboard.cli.client.Answer;
import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.client.RunChoice;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.model.RunSummary;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Waits for a run that somebody else started, and leaves it alone. */
@Command(
        name = "await-run",
        description = "Waits for a run to end, and exits with 1 unless it passed.",
        footer = {
            "  runboard await-run --suite shop --timeout 10m",
            "  runboard await-run 20270102-101500-1a2b3c4d || runboard failing-tests"
        })
public final class AwaitRunCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "RUN",
            description = "A run's id. Without it, the only live run or, if none is live, the latest.")
    @Nullable
    String id;

    @Option(
            names = {"-t", "--timeout"},
            paramLabel = "TIME",
            defaultValue = "30m",
            converter = TimeLimit.Converter.class,
            description = "Gives up after this long: ${DEFAULT-VALUE} unless given, as in 90s or 2h, or \"off\".")
    TimeLimit timeout = TimeLimit.NONE;

    @Mixin
    RunChoice choice = new RunChoice();

    @Mixin
    Conclusion conclusion = new Conclusion();

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public Integer call() {
        return Interruption.around(interruption -> conclusion.around(() -> await(interruption)));
    }

    private int await(Interruption interruption) {
        BooleanSupplier timeIsUp = timeout.start();
        BoardClient board = options.connect();
        Follower run = new Follower(board, choice.givenOrLive(board, id), interruption);
        // A board that has never answered is a wrong address, and no outage to ride out.
        board.get(ApiPath.ofRun(run.id, ""), RunSummary.class);
        Answer<RunSummary> ended = run.awaitEnd(() -> timeIsUp.getAsBoolean() || interruption.isAsked())
                .orElseThrow(() -> new CommandFailure(
                        interruption.isAsked()
                                ? "Stopped waiting. Run " + run.id + " goes on."
                                : "Run " + run.id + " has not ended within " + timeout.text()
                                        + ", and goes on. To wait longer, raise --timeout."));
        return conclusion.of(run, ended, "");
    }
}
