package dev.runboard.cli.client;

import dev.runboard.announce.Announcement;
import dev.runboard.checkout.Checkouts;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.model.Checkout;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The board that a runner or a watch of builds keeps to, also when that comes back at another address. */
public final class BoardChoice {
    /** Longer than a board holds a poll. */
    private static final Duration ANSWER_TIME = Duration.ofSeconds(20);

    private final BoardOptions options;
    private final Path checkout;
    private volatile @Nullable Path boardFolder;

    public BoardChoice(BoardOptions options, Path project) {
        this.options = options;
        checkout =
                Checkouts.containing(project).map(Checkout::path).map(Path::of).orElse(project);
    }

    /** What will stay wrong is said before a build is waited for: a bad address or token, or a choice of boards. */
    public void check() {
        if (options.namesABoard() || isAnnounced()) {
            var unused = find().answers();
        }
    }

    /** Its address and token are looked up each time. It throws a {@link CommandFailure} while there is none. */
    public BoardClient find() {
        if (!options.namesABoard() && !isAnnounced()) {
            throw new CommandFailure(
                    boardFolder == null
                            ? "None is announced for this project: start \"runboard ui\", open the console of an application that runs in this checkout, or name one with --url."
                            : "It has stopped.");
        }
        BoardClient board = options.connectToPublish(this::isSuitable);
        board.waitForAnswers(ANSWER_TIME);
        keepTo(board);
        return board;
    }

    private void keepTo(BoardClient board) {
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
