package dev.runboard.runners;

import dev.runboard.capture.Text;
import java.util.List;
import java.util.stream.Collectors;

/** Explains, by name, the tests that were asked for and are not there any more. */
public final class Gone {
    private static final int MOST_NAMED = 3;
    private static final int LONGEST_NAME = 300;

    private Gone() {}

    static String fromRunner(List<String> identities) {
        return from("The runner", identities) + " The runner's page lists its tests.";
    }

    /** The owner begins the sentence, as in "The catalog". */
    public static String from(String owner, List<String> identities) {
        String named = identities.stream()
                .limit(MOST_NAMED)
                .map(identity -> "\"" + Text.cut(identity, LONGEST_NAME) + "\"")
                .collect(Collectors.joining(", "));
        int others = identities.size() - MOST_NAMED;
        return owner + " no longer has " + named + (others > 0 ? " and " + others + " more" : "")
                + (identities.size() == 1 ? ": it has" : ": they have") + " been renamed or removed since.";
    }
}
