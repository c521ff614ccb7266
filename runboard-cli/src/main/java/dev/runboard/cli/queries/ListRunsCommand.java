package dev.runboard.cli.queries;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.words.RunWords;
import dev.runboard.wire.RunPage;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists the stored runs. */
@Command(
        name = "list-runs",
        description = "Lists the stored runs: live ones, then the newest.",
        footer = {
            "  runboard list-runs --suite shop --status failed",
            "  runboard list-runs --list unreviewed --current --sort failures",
            "  runboard list-runs --status live | jq -r '.runs[].id'"
        })
public final class ListRunsCommand implements Runnable {
    @Mixin
    RunFilters filters = new RunFilters();

    @Option(names = "--list", paramLabel = "WORKLIST", description = "Only failures, unreviewed or unpublished.")
    @Nullable
    String list;

    @Option(names = "--sort", paramLabel = "BY", description = "By time, duration, suite, status or failures.")
    @Nullable
    String sort;

    @Option(
            names = "--order",
            paramLabel = "asc|desc",
            description = "Unless given, suites ascend and all else descends.")
    @Nullable
    String order;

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
        ApiPath path = filters.addTo(new ApiPath("runs"))
                .with("list", list)
                .with("sort", sort)
                .with("order", order)
                .with("limit", limit)
                .with("offset", offset);
        board.connect().get(path, RunPage.class).print(ListRunsCommand::words);
    }

    private static String words(RunPage page) {
        int hidden = requireNonNullElse(page.hidden(), 0);
        return found(page) + (hidden == 0 ? "" : "\n--current leaves out " + hidden + " of earlier versions.");
    }

    private static String found(RunPage page) {
        if (page.note() != null || page.total() == 0) {
            return SafeText.oneLine(requireNonNullElse(page.note(), "No runs."));
        }
        return RunWords.table(page.runs())
                + (page.runs().size() == page.total()
                        ? ""
                        : "\nThese are " + page.runs().size() + " of " + page.total()
                                + ". Use --limit and --offset for others.");
    }
}
