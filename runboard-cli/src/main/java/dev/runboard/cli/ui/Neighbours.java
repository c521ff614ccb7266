package dev.runboard.cli.ui;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.announce.Announcement;
import dev.runboard.announce.Announcements;
import dev.runboard.settings.Settings;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Explains what stands in this board's way, from the announcements of the others. It calls none of them. */
final class Neighbours {
    private final Settings settings;

    Neighbours(Settings settings) {
        this.settings = settings;
    }

    String explainRefusal(int port, IOException refused) {
        String remedy = "choose another port with --port (0 takes any free one). Test runs find the board on any port.";
        return boards().filter(board -> board.url().matches("https?://[^/]+:" + port + "(/.*)?"))
                .findFirst()
                .map(board -> "Port " + port + " is taken by "
                        + (board.standalone() ? "another runboard ui" : "an application with a Runboard console")
                        + ", at " + board + ". Open that, stop it, or " + remedy)
                .orElseGet(() -> "Cannot listen on port " + port + " ("
                        + requireNonNullElse(refused.getCause(), refused).getMessage() + "), and no board announced in "
                        + settings.home() + " has it. If another program holds it, stop that, or " + remedy);
    }

    /** Ask before this board is announced. */
    Optional<String> describeFolderHolder() {
        String others = boards().filter(board -> board.folder().equals(settings.folder()))
                .map(Announcement::toString)
                .collect(Collectors.joining(", "));
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of("Already running with this data folder: " + others + ".");
    }

    private Stream<Announcement> boards() {
        return Announcements.all(settings.home()).stream();
    }
}
