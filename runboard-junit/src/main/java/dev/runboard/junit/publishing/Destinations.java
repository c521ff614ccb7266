package dev.runboard.junit.publishing;

import dev.runboard.announce.Announcement;
import dev.runboard.announce.Announcements;
import dev.runboard.checkout.Checkouts;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.junit.launch.Surroundings;
import dev.runboard.model.Checkout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Decides where to publish, from the settings and the files of announced boards. It makes no network call. */
final class Destinations {
    private Destinations() {}

    static List<Destination> of(PublisherSettings settings, Surroundings here, String publisher) {
        List<Destination> all = new ArrayList<>(boards(settings, here));
        String results = settings.results();
        if (results != null) {
            all.add(new ResultsFolder(here.folder().resolve(results), publisher));
        }
        return all;
    }

    /** A token goes only to the address that it was set or announced with. */
    private static List<Destination> boards(PublisherSettings settings, Surroundings here) {
        String url = settings.url();
        if (url != null) {
            String token = settings.token() != null
                    ? settings.token()
                    : Announcements.all(settings.home()).stream()
                            .filter(board -> board.url().equals(url))
                            .map(Announcement::token)
                            .findFirst()
                            .orElse(null);
            return List.of(new BoardClient(url, token, true));
        }
        if (Announcements.all(settings.home()).isEmpty()) {
            return List.of();
        }
        Path checkout = Checkouts.containing(here.folder())
                .map(Checkout::path)
                .map(Path::of)
                .orElse(here.folder());
        return Announcements.find(settings.home(), checkout).stream()
                .<Destination>map(board -> new BoardClient(board.url(), board.token(), false))
                .toList();
    }
}
