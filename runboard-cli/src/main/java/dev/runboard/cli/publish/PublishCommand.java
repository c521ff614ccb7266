package dev.runboard.cli.publish;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardFailure;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Interruption;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.cli.words.PublishWords;
import dev.runboard.json.Json;
import dev.runboard.model.Publication;
import dev.runboard.model.PublicationState;
import dev.runboard.model.RunSummary;
import dev.runboard.model.Standing;
import dev.runboard.wire.PublishAnswer;
import dev.runboard.wire.PublishAnswers;
import dev.runboard.wire.PublishOutcome;
import dev.runboard.wire.PublishRequest;
import dev.runboard.wire.RunList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Asks the board to publish runs, and may wait for what becomes of them. */
@Command(
        name = "publish",
        description =
                "Publishes the reports of runs that passed or were reviewed. Exits with 1 if one is refused or fails.",
        footer = {"  runboard publish RUN --wait", "  runboard publish --all"})
public final class PublishCommand implements Callable<Integer> {
    private static final long PAUSE_MILLIS = 100;
    private static final int PAGE = 500;

    @Parameters(paramLabel = "RUN", description = "The runs' ids.")
    List<String> ids = new ArrayList<>();

    @Option(names = "--all", description = "Publishes every run of the Unpublished list.")
    boolean all;

    @Option(names = "--wait", description = "Waits until each is published or has failed.")
    boolean wait;

    @Option(
            names = {"-t", "--timeout"},
            paramLabel = "TIME",
            defaultValue = "30m",
            converter = TimeLimit.Converter.class,
            description =
                    "Gives up waiting after this long: ${DEFAULT-VALUE} unless given, as in 90s or 2h, or \"off\".")
    TimeLimit timeout = TimeLimit.NONE;

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public Integer call() {
        if (all != ids.isEmpty()) {
            throw new CommandFailure("Name the runs to publish, or give --all for the Unpublished list, but not both.");
        }
        BoardClient board = options.connect();
        board.signIn();
        List<PublishAnswer> asked = request(board, all ? worklist(board) : ids);
        PublishAnswers answers = new PublishAnswers(wait ? awaitAll(board, asked) : asked);
        Output.result(answers, PublishWords.all(answers, board.mount()));
        boolean fine = answers.runs().stream()
                .map(PublishAnswer::publication)
                .allMatch(publication -> publication != null && publication.state() != PublicationState.FAILED);
        return fine ? ExitCode.DONE : ExitCode.NOT_PASSED;
    }

    /** All of it is read first, since publishing shortens it. The oldest comes first. */
    private static List<String> worklist(BoardClient board) {
        Set<String> found = new LinkedHashSet<>();
        for (int offset = 0, total = 1; offset < total; offset += PAGE) {
            ApiPath path = new ApiPath("runs")
                    .with("list", "unpublished")
                    .with("offset", offset)
                    .with("limit", PAGE);
            RunList page = board.get(path, RunList.class).value();
            page.runs().forEach(run -> found.add(run.id()));
            total = page.total();
        }
        List<String> ids = new ArrayList<>(found);
        Collections.reverse(ids);
        return ids;
    }

    private static List<PublishAnswer> request(BoardClient board, List<String> runs) {
        List<PublishAnswer> answers = new ArrayList<>();
        for (int first = 0; first < runs.size(); first += PublishRequest.MOST_RUNS) {
            List<String> some = runs.subList(first, Math.min(runs.size(), first + PublishRequest.MOST_RUNS));
            answers.addAll(
                    board.post(new ApiPath("publications"), Json.write(new PublishRequest(some)), PublishAnswers.class)
                            .value()
                            .runs());
        }
        return answers;
    }

    private List<PublishAnswer> awaitAll(BoardClient board, List<PublishAnswer> asked) {
        BooleanSupplier timeIsUp = timeout.start();
        List<PublishAnswer> ended = new ArrayList<>();
        Interruption.around(interruption -> {
            asked.forEach(answer -> ended.add(await(board, answer, timeIsUp, interruption)));
            return ExitCode.DONE;
        });
        return ended;
    }

    private PublishAnswer await(
            BoardClient board, PublishAnswer asked, BooleanSupplier timeIsUp, Interruption interruption) {
        PublishAnswer latest = asked;
        while (isPending(latest)) {
            if (timeIsUp.getAsBoolean() || interruption.isAsked()) {
                throw new CommandFailure("Stopped waiting" + (interruption.isAsked() ? "" : " after " + timeout.text())
                        + ". Run " + asked.run() + " is still being published; \"runboard run-status " + asked.run()
                        + "\" tells how that ends.");
            }
            latest = askAgain(board, latest);
            if (isPending(latest)) {
                interruption.pause(PAUSE_MILLIS);
            }
        }
        return latest;
    }

    private static boolean isPending(PublishAnswer answer) {
        return answer.publication() != null && answer.publication().state() == PublicationState.PENDING;
    }

    /** It rides out a board that is away for a while. */
    private static PublishAnswer askAgain(BoardClient board, PublishAnswer before) {
        try {
            Standing standing = board.get(ApiPath.ofRun(before.run(), ""), RunSummary.class)
                    .value()
                    .standing();
            Publication now = standing == null ? null : standing.publication();
            return now == null
                    ? new PublishAnswer(
                            before.run(),
                            PublishOutcome.REFUSED,
                            null,
                            "It came back to life. Publish it again once it has ended.")
                    : new PublishAnswer(before.run(), before.outcome(), now, null);
        } catch (BoardFailure failure) {
            if (failure.mayPass()) {
                return before;
            }
            throw failure;
        }
    }
}
