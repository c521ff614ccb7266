package dev.runboard.cli.queries;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.client.RunChoice;
import dev.runboard.cli.words.FailureList;
import dev.runboard.cli.words.RunWords;
import dev.runboard.triage.FailingTests;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists what keeps a run from passing. */
@Command(
        name = "failing-tests",
        description = "Lists a run's failed and unfinished tests, its failures outside any test, and its lost workers.",
        footer = {"  runboard failing-tests", "  runboard failing-tests --suite shop | jq -r '.tests[].identity'"})
public final class FailingTestsCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "RUN", description = RunChoice.LATEST_UNLESS_GIVEN)
    @Nullable
    String id;

    @Option(
            names = {"-n", "--limit"},
            paramLabel = "N",
            description = "At most this many tests: ${DEFAULT-VALUE} unless given.")
    int limit = 100;

    @Option(names = "--offset", paramLabel = "N", description = "Leaves out the first N.")
    int offset;

    @Mixin
    RunChoice choice = new RunChoice();

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public void run() {
        BoardClient board = options.connect();
        ApiPath path = ApiPath.ofRun(choice.givenOrLatest(board, id), "/failures");
        board.get(path.with("limit", limit).with("offset", offset), FailingTests.class)
                .print(failing -> RunWords.headline(failing.summary()) + "\n" + new FailureList(failing).table());
    }
}
