package dev.runboard.cli.resident;

import dev.runboard.announce.Announcement;
import dev.runboard.checkout.Checkouts;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.model.Checkout;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The board that a runner keeps to, also when that comes back at another address. */
final class BoardChoice {
    /** Longer than a board holds a poll. */
    private static final Duration ANSWER_TIME = Duration.ofSeconds(20);

    private final BoardOptions options;
    private final Path checkout;
    private volatile @Nullable Path boardFolder;

    BoardChoice(BoardOptions options, Path project) {
        this.options = options;
        checkout =
                Checkouts.containing(project).map(Checkout::path).map(Path::of).orElse(project);
    }

    /** What will stay wrong is said before a build is waited for: a bad address or token, or a choice of boards. */
    void check() {
        if (options.namesABoard() || isAnnounced()) {
            var unused = find().answers();
        }
    }

    /** Its address and token are looked up each time. It throws a {@link CommandFailure} while there is none. */
    BoardClient find() {
        if (!options.namesABoard() && !isAnnounced()) {
            throw new CommandFailure(
                    boardFolder == null
                            ? "None is announced for this project: start \"runboard ui\", or name one with --url."
                            : "It has stopped.");
        }
        BoardClient board = options.connectToPublish(this::isSuitable);
        board.waitForAnswers(ANSWER_TIME);
        return board;
    }

    void keepTo(BoardClient board) {
        options.announced().stream()
                .filter(announced -> announced.url().equals(board.mount()))
                .forEach(announced -> boardFolder = announced.folder());
    }

    private boolean isAnnounced() {
        return options.announced().stream().anyMatch(this::isSuitable);
    }

    private boolean isSuitable(Announcement board) {
        Path chosen = boardFolder;
        return chosen != null ? chosen.equals(board.folder()) : board.standalone() || checkout.equals(board.checkout());
    }
}
