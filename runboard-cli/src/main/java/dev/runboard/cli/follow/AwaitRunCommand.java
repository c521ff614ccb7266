package dev.runboard.cli.follow;

import dev.runboard.cli.client.Answer;
import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.client.RunChoice;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Interruption;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.model.RunSummary;
import java.util.Optional;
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
            "  mvn -q test & runboard await-run --next --suite shop --timeout 10m",
            "  runboard await-run 20270102-101500-1a2b3c4d || runboard failing-tests"
        })
public final class AwaitRunCommand implements Callable<Integer> {
    private static final long PAUSE_MILLIS = 200;

    @Parameters(arity = "0..1", paramLabel = "RUN", description = "A run's id. Without it, the only live run.")
    @Nullable
    String id;

    @Option(
            names = {"-t", "--timeout"},
            paramLabel = "TIME",
            defaultValue = "30m",
            converter = TimeLimit.Converter.class,
            description = "Gives up after this long: ${DEFAULT-VALUE} unless given, as in 90s or 2h, or \"off\".")
    TimeLimit timeout = TimeLimit.NONE;

    @Option(names = "--next", description = "If no run is live, waits for one to begin.")
    boolean next;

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
        Follower run = new Follower(board, id != null ? id : live(board, timeIsUp, interruption), interruption);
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

    /** Never a run that was over already: its pass could be taken for that of a build that is still compiling. */
    private String live(BoardClient board, BooleanSupplier timeIsUp, Interruption interruption) {
        Optional<String> before = choice.latest(board);
        while (true) {
            Optional<String> found = choice.onlyLive(board)
                    .or(() -> choice.latest(board).filter(run -> !before.equals(Optional.of(run))));
            if (found.isPresent()) {
                return found.get();
            }
            if (!next) {
                throw new CommandFailure("No run is live. Add --next to wait for one to begin"
                        + before.map(run -> ", or name the latest: runboard await-run " + run)
                                .orElse("."));
            }
            if (timeIsUp.getAsBoolean() || interruption.isAsked()) {
                throw new CommandFailure("No run has begun. Check that the tests find this board, or raise --timeout.");
            }
            interruption.pause(PAUSE_MILLIS);
        }
    }
}
