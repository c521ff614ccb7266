package dev.runboard.cli.client;

import dev.runboard.announce.Announcement;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that talks to a board. */
public final class BoardOptions {
    @Option(
            names = "--url",
            paramLabel = "URL",
            order = 90,
            description =
                    "The board, as in https://staging.example.com/test-runs. Otherwise RUNBOARD_URL, or the board that is running on this machine.")
    @Nullable
    String url;

    @Option(
            names = "--token",
            paramLabel = "TOKEN",
            order = 91,
            description = "Its token. Prefer RUNBOARD_TOKEN, which other users of the machine cannot see.")
    @Nullable
    String token;

    public BoardClient connect() {
        return new BoardFinder(url, token).find(board -> true);
    }

    /** Whether the user has said which board is meant. */
    public boolean namesABoard() {
        return new BoardFinder(url, token).isNamed();
    }

    public List<Announcement> announced() {
        return new BoardFinder(url, token).announced();
    }

    /** The board that is named, or else the one that is announced and suitable. */
    public BoardClient connect(Predicate<Announcement> suitable) {
        return new BoardFinder(url, token).find(suitable);
    }

    /** The same, for a command that only publishes: the token that a board announces will do. */
    public BoardClient connectToPublish(Predicate<Announcement> suitable) {
        return new BoardFinder(url, token).find(suitable, Announcement::token);
    }

    /** A stand-alone board has no scenarios, so it is passed over. */
    public BoardClient connectToApplication() {
        return new BoardFinder(url, token).find(board -> !board.standalone());
    }
}
