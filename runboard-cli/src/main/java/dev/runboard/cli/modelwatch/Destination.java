package dev.runboard.cli.modelwatch;

import dev.runboard.announce.Announcement;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.ui.LocalBoard;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The board that a watch keeps to, also when that comes back at another address. It may be the watch's own. */
final class Destination implements AutoCloseable {
    private static final Duration ANSWER_TIME = Duration.ofSeconds(10);

    private final BoardOptions options;
    private final Predicate<Announcement> chosen;
    private final @Nullable LocalBoard own;

    private Destination(BoardOptions options, Predicate<Announcement> chosen, @Nullable LocalBoard own) {
        this.options = options;
        this.chosen = chosen;
        this.own = own;
    }

    static Destination choose(BoardOptions options, @Nullable Integer port) {
        if (options.namesABoard()) {
            Destination named = new Destination(options, any -> true, null);
            // A wrong address or token will stay wrong, while a board that is away may come.
            var unused = named.connect().answers();
            return named;
        }
        List<Announcement> alive = options.announced().stream()
                .filter(board -> answers(options.connect(board::equals)))
                .toList();
        if (alive.isEmpty()) {
            LocalBoard own = LocalBoard.start(port);
            Output.remark("No board answers, so this command serves one at " + own.url() + " for as long as it runs.");
            return new Destination(options, board -> board.url().equals(own.url()), own);
        }
        String mount = options.connect(alive::contains).mount();
        Path folder = alive.stream()
                .filter(board -> board.url().equals(mount))
                .findFirst()
                .orElseThrow()
                .folder();
        return new Destination(options, board -> board.folder().equals(folder), null);
    }

    private static boolean answers(BoardClient board) {
        board.waitForAnswers(ANSWER_TIME);
        return board.answers();
    }

    /** Its address and token are looked up each time. It throws a {@link CommandFailure} while it is not announced. */
    BoardClient connect() {
        if (!options.namesABoard() && options.announced().stream().noneMatch(chosen)) {
            throw new CommandFailure("It has stopped.");
        }
        BoardClient board = options.connect(chosen);
        board.waitForAnswers(ANSWER_TIME);
        return board;
    }

    @Override
    public void close() {
        if (own != null) {
            own.close();
        }
    }
}
