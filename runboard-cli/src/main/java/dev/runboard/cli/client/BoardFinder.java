package dev.runboard.cli.client;

import dev.runboard.announce.Announcement;
import dev.runboard.announce.Announcements;
import dev.runboard.checkout.Checkouts;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.model.Checkout;
import dev.runboard.settings.InvalidSetting;
import dev.runboard.settings.ToolSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides which board a command means, and which token may go there. It makes no network call. */
final class BoardFinder {
    private static final String HOW_TO_SIGN_IN = "Give the board's token in RUNBOARD_TOKEN or with --token.";

    private final ToolSettings given;
    private final ToolSettings surroundings = ToolSettings.from(key -> null);
    private final boolean tokenIsTyped;

    BoardFinder(@Nullable String url, @Nullable String token) {
        if (url != null && url.isBlank()) {
            throw new CommandFailure("--url is empty. Give the board's address, or leave the option out.");
        }
        given = ToolSettings.from(
                key -> key.equals("runboard.url") ? url : key.equals("runboard.token") ? token : null);
        tokenIsTyped = token != null;
    }

    boolean isNamed() {
        return given.text("url") != null;
    }

    List<Announcement> announced() {
        return Announcements.all(given.home());
    }

    BoardClient find(Predicate<Announcement> suitable) {
        return find(suitable, board -> null);
    }

    /** @param lesserToken for an announced board whose folder has none */
    BoardClient find(Predicate<Announcement> suitable, Function<Announcement, @Nullable String> lesserToken) {
        String url = given.url();
        String token = given.token();
        Path home = given.home();
        if (!given.faults().isEmpty()) {
            throw new CommandFailure(
                    given.faults().stream().map(InvalidSetting::describe).collect(Collectors.joining("\n")));
        }
        String address = url != null ? url : announced(home, suitable).url();
        // A token in the environment belongs to the address there or, if there is none, to one that is typed.
        boolean meant =
                tokenIsTyped || (url != null && (surroundings.text("url") == null || url.equals(surroundings.url())));
        if (token != null && meant) {
            return new BoardClient(address, token, false, "");
        }
        String advice = token == null
                ? HOW_TO_SIGN_IN
                : "RUNBOARD_TOKEN was not sent, since it was not set for this address. Set RUNBOARD_URL to " + address
                        + ", or use --token.";
        return new BoardClient(address, ownersToken(home, address, lesserToken), true, advice);
    }

    private static Announcement announced(Path home, Predicate<Announcement> suitable) {
        List<Announcement> all = Announcements.all(home);
        List<Announcement> boards = all.stream().filter(suitable).toList();
        if (boards.size() > 1) {
            Path here = Path.of("").toAbsolutePath();
            Path checkout =
                    Checkouts.containing(here).map(Checkout::path).map(Path::of).orElse(here);
            List<Announcement> near =
                    Announcements.find(home, checkout).stream().filter(suitable).toList();
            boards = near.isEmpty() ? boards : near;
        }
        if (boards.isEmpty()) {
            throw new CommandFailure("No board that this command can use is announced in " + home
                    + ". Name one with --url or RUNBOARD_URL. An application is announced once its console has been opened"
                    + (all.stream().anyMatch(Announcement::standalone)
                            ? ". \"runboard ui\" is running, but it is no application and has no scenarios."
                            : ", and \"runboard ui\" starts a board for test runs."));
        }
        if (boards.size() > 1) {
            throw new CommandFailure(boards.size() + " boards are running. Choose one, here or in RUNBOARD_URL:"
                    + boards.stream()
                            .map(board -> "\n  --url " + board.url() + "  ("
                                    + board.folder().getFileName() + ")")
                            .collect(Collectors.joining()));
        }
        return boards.get(0);
    }

    /** From the folder of the board that has announced this very address. */
    private static @Nullable String ownersToken(
            Path home, String address, Function<Announcement, @Nullable String> lesserToken) {
        for (Announcement board : Announcements.all(home)) {
            if (address.equals(board.url()) || address.equals(board.url().replace("://localhost:", "://127.0.0.1:"))) {
                try {
                    return Files.readString(board.folder().resolve("token")).strip();
                } catch (IOException takesNoGeneratedToken) {
                    return lesserToken.apply(board);
                }
            }
        }
        return null;
    }
}
