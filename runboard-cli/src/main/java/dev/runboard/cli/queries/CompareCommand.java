package dev.runboard.cli.queries;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.client.RunChoice;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.words.ComparisonWords;
import dev.runboard.wire.ComparedPage;
import dev.runboard.wire.RunComparison;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says what differs between two runs, or what changed in one. */
@Command(
        name = "compare",
        description = "Lists the new, fixed and old failures, and the added, removed and slower tests.",
        footer = {
            "  runboard compare",
            "  runboard compare BASE HEAD",
            "  runboard compare --section newlyFailing | jq -r '.tests[].identity'"
        })
public final class CompareCommand implements Runnable {
    @Parameters(
            arity = "0..2",
            paramLabel = "[BASE] HEAD",
            hideParamSyntax = true,
            description =
                    "Runs' ids. With no base, what changed since the previous run of the branch. With neither, in the latest run.")
    List<String> ids = new ArrayList<>();

    @Option(
            names = "--section",
            paramLabel = "NAME",
            description = "Only this list, such as newlyFailing, fixed or slower.")
    @Nullable
    String section;

    @Option(names = "--cause", paramLabel = "ID", description = "Only the head's failures that have this cause.")
    @Nullable
    String cause;

    @Option(
            names = {"-n", "--limit"},
            paramLabel = "N",
            description = "At most this many tests in a list: ${DEFAULT-VALUE} unless given.")
    int limit = 50;

    @Option(names = "--offset", paramLabel = "N", description = "With --section or --cause, leaves out the first N.")
    int offset;

    @Mixin
    RunChoice choice = new RunChoice();

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public void run() {
        boolean oneList = section != null || cause != null;
        if (section != null && cause != null) {
            throw new CommandFailure("--section and --cause each choose a list. Give one of them.");
        }
        if (offset != 0 && !oneList) {
            throw new CommandFailure("--offset pages through one list. Name it with --section or --cause.");
        }
        BoardClient board = options.connect();
        ApiPath path = new ApiPath(oneList ? "compare/tests" : "compare")
                .with("base", ids.size() == 2 ? ids.get(0) : null)
                .with("head", choice.givenOrLatest(board, ids.isEmpty() ? null : ids.get(ids.size() - 1)))
                .with("limit", limit);
        if (oneList) {
            board.get(path.with("section", section).with("cause", cause).with("offset", offset), ComparedPage.class)
                    .print(ComparisonWords::list);
        } else {
            board.get(path, RunComparison.class).print(ComparisonWords::whole);
        }
    }
}
