package dev.runboard.eventmodel.served;

import dev.runboard.eventmodel.document.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Sources merge only under one model name, so a name that is nearly another's is probably a mistake. */
final class Misspellings {
    private static final Pattern TEST_ENDING =
            Pattern.compile("(?:unit|integration|acceptance)?(?:tests?|specs?|specifications?|scenarios?)|its?");

    /** Every pair is compared. Pushes are limited, but a run may name any number of models. */
    private static final int MOST_COMPARED = 1_000;

    private Misspellings() {}

    /** The warnings for each model, by its key, from the names by their keys. */
    static Map<String, List<String>> among(Map<String, String> names) {
        Map<String, List<String>> warnings = new HashMap<>();
        if (names.size() > MOST_COMPARED) {
            return warnings;
        }
        names.forEach((key, name) -> names.forEach((otherKey, other) -> {
            if (!key.equals(otherKey) && alike(key, otherKey)) {
                warnings.computeIfAbsent(key, none -> new ArrayList<>())
                        .add(
                                "The models \"" + name + "\" and \"" + other
                                        + "\" are named almost alike, and are not merged."
                                        + " If they are one, give their sources the same model name, and delete the stray source.");
            }
        }));
        return warnings;
    }

    private static boolean alike(String one, String other) {
        if (addsTestEnding(one, other) || addsTestEnding(other, one)) {
            return true;
        }
        int letters = Math.max(one.length(), other.length());
        // Shop1 and Shop2 are meant to differ.
        return letters >= 4
                && Names.within(letters >= 10 ? 2 : 1, one, other)
                && !one.replaceAll("\\d", "").equals(other.replaceAll("\\d", ""));
    }

    private static boolean addsTestEnding(String longer, String shorter) {
        return longer.startsWith(shorter)
                && TEST_ENDING.matcher(longer.substring(shorter.length())).matches();
    }
}
