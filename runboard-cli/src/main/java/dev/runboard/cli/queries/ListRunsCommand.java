package dev.runboard.cli.queries;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.words.RunWords;
import dev.runboard.wire.RunList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists the stored runs. */
@Command(
        name = "list-runs",
        description = "Lists the stored runs, newest first.",
        footer = {
            "  runboard list-runs --suite shop --status failed",
            "  runboard list-runs --status live | jq -r '.runs[].id'"
        })
public final class ListRunsCommand implements Runnable {
    @Option(
            names = {"-s", "--suite"},
            paramLabel = "NAME",
            description = "Only the runs of this suite.")
    @Nullable
    String suite;

    @Option(
            names = "--status",
            paramLabel = "STATUS",
            description = "Only those with this status, such as failed. \"live\" is queued or running.")
    @Nullable
    String status;

    @Option(
            names = {"-q", "--query"},
            paramLabel = "WORDS",
            description = "Only those with all these words in their branch, commit, tag, first failure and so on.")
    @Nullable
    String query;

    @Option(
            names = {"-n", "--limit"},
            paramLabel = "N",
            description = "At most this many: ${DEFAULT-VALUE} unless given, and up to 500.")
    int limit = 20;

    @Option(names = "--offset", paramLabel = "N", description = "Leaves out the first N.")
    int offset;

    @Mixin
    BoardOptions board = new BoardOptions();

    @Override
    public void run() {
        ApiPath path = new ApiPath("runs")
                .with("suite", suite)
                .with("status", status)
                .with("q", query)
                .with("limit", limit)
                .with("offset", offset);
        board.connect().get(path, RunList.class).print(ListRunsCommand::words);
    }

    private static String words(RunList list) {
        if (list.total() == 0) {
            return "No runs.";
        }
        return RunWords.table(list.runs())
                + (list.runs().size() == list.total()
                        ? ""
                        : "\nThese are " + list.runs().size() + " of " + list.total()
                                + ". Use --limit and --offset for others.");
    }
}
