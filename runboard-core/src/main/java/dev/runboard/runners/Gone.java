package dev.runboard.runners;

import dev.runboard.capture.Text;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Explains, by name, the tests that were asked for and are not there. */
public final class Gone {
    private static final int MOST_NAMED = 3;
    private static final int LONGEST_NAME = 300;

    private Gone() {}

    public static String fromRunner(Roster roster, List<String> identities) {
        return identities.stream()
                .collect(Collectors.groupingBy(roster::lackOf, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> explain(group.getKey(), group.getValue()))
                .collect(Collectors.joining(" "));
    }

    private static String explain(Lack lack, List<String> identities) {
        String unlisted = "The runner does not list " + named(identities) + ". ";
        return switch (lack) {
            case REMOVED -> from("The runner", identities) + " The runner's page lists its tests.";
            case OUT_OF_ITS_PART ->
                unlisted
                        + "It has only a part of the suite: it was started for less than the whole project, or a class could not be loaded, which its output names.";
            case INTEGRATION_TEST ->
                unlisted + "It has Surefire's tests only. Run integration tests with \"mvn verify\".";
            case PERHAPS_UNMADE ->
                unlisted + "It knows the scenarios of a @TestFactory only once it has run that factory, so run the"
                        + " factory or all tests first. One that is still missing then has been renamed or removed.";
        };
    }

    /** The owner begins the sentence, as in "The catalog". */
    public static String from(String owner, List<String> identities) {
        return owner + " no longer has " + named(identities) + (identities.size() == 1 ? ": it has" : ": they have")
                + " been renamed or removed since.";
    }

    private static String named(List<String> identities) {
        int others = identities.size() - MOST_NAMED;
        return identities.stream()
                        .limit(MOST_NAMED)
                        .map(identity -> "\"" + Text.cut(identity, LONGEST_NAME) + "\"")
                        .collect(Collectors.joining(", "))
                + (others > 0 ? " and " + others + " more" : "");
    }
}
