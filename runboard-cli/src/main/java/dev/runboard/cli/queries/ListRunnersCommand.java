package dev.runboard.cli.queries;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.client.RunnerFinder;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.words.RunnerWords;
import dev.runboard.wire.RunnerDetail;
import dev.runboard.wire.RunnerList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists the resident runners, or what one of them can be asked for. */
@Command(
        name = "list-runners",
        description = "Lists a board's resident runners, or the tests of one.",
        footer = {
            "  runboard list-runners",
            "  runboard list-runners till | jq -r '.tests[].identity'",
            "  runboard list-runners till --remove"
        })
public final class ListRunnersCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "ID_OR_SUITE", description = "The runner whose tests are listed.")
    @Nullable
    String runner;

    @Option(
            names = "--remove",
            description =
                    "Forgets that runner, if it is not connected, and lists the others. It needs the manage right.")
    boolean remove;

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public void run() {
        if (remove && runner == null) {
            throw new CommandFailure(
                    "--remove needs a runner's id or suite, as in \"runboard list-runners till --remove\".");
        }
        BoardClient board = options.connect();
        if (runner != null) {
            ApiPath one =
                    new ApiPath("runners/" + RunnerFinder.find(board, runner).id());
            if (!remove) {
                board.get(one, RunnerDetail.class).print(RunnerWords::tests);
                return;
            }
            board.delete(one);
        }
        board.get(new ApiPath("runners"), RunnerList.class).print(list -> RunnerWords.table(list.runners()));
    }
}
