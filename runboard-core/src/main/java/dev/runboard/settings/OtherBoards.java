package dev.runboard.settings;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads {@code runboard.boards.NAME}, the boards that the header links to. */
final class OtherBoards {
    private static final NamedKeys KEYS = new NamedKeys("boards", List.of(""));

    private OtherBoards() {}

    /** Addresses by name, in the order of the names. */
    static Map<String, String> read(SettingReader in) {
        Map<String, String> boards = new TreeMap<>();
        for (NamedKeys.Section section : KEYS.find(in.host())) {
            if (section.fields().isEmpty()) {
                // The host cannot list its keys, which is no reason to close the console.
                continue;
            }
            String url = in.text(section.key());
            if (!section.in().faults().isEmpty()) {
                in.reject(
                        section.key(),
                        null,
                        "Write runboard.boards.NAME=URL, with a name of up to 50 lower-case letters, digits and dashes.");
            } else if (url != null && !isWebAddress(url)) {
                // The value is not repeated, as it may hold a password.
                in.reject(section.key(), null, "Use an http or https address, with no user or password in it.");
            } else if (url != null) {
                boards.put(section.name(), url);
            }
        }
        return Collections.unmodifiableMap(boards);
    }

    private static boolean isWebAddress(String url) {
        try {
            // Not getHost(), which has none for a container's name with an underscore.
            URI address = new URI(url);
            String authority = address.getRawAuthority();
            return url.matches("(?i)https?://[^:].*") && authority != null && !authority.contains("@");
        } catch (URISyntaxException e) {
            return false;
        }
    }
}
