package dev.runboard.cli.client;

import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.words.RunWords;
import dev.runboard.wire.RunList;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which run a command means when it is given no id. */
public final class RunChoice {
    public static final String LATEST_UNLESS_GIVEN = "A run's id. Without it, the latest run.";

    @Option(
            names = {"-s", "--suite"},
            paramLabel = "NAME",
            description = "With no id, looks only at the runs of this suite.")
    @Nullable
    String suite;

    public String givenOrLatest(BoardClient board, @Nullable String id) {
        if (id != null) {
            return id;
        }
        return latest(board)
                .orElseThrow(() -> new CommandFailure(
                        suite == null
                                ? "The board has no runs yet. Run some tests, or use \"runboard import\"."
                                : "The board has no run of the suite \"" + suite
                                        + "\". \"runboard list-runs\" shows the names."));
    }

    public Optional<String> latest(BoardClient board) {
        return board.get(runs().with("limit", 1), RunList.class).first("id");
    }

    public Optional<String> onlyLive(BoardClient board) {
        Answer<RunList> live = board.get(runs().with("status", "live"), RunList.class);
        int count = Integer.parseInt(live.first("total").orElseThrow());
        if (count > 1) {
            throw new CommandFailure(count + " runs are live. Give the id of one, or narrow them with --suite:\n"
                    + RunWords.table(live.value().runs()).stripTrailing());
        }
        return live.first("id");
    }

    private ApiPath runs() {
        return new ApiPath("runs").with("suite", suite);
    }
}
