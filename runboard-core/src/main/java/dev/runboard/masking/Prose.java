package dev.runboard.masking;

import java.util.regex.Pattern;

/** Tells "Could not refresh token: Connection refused" from a key with its value. In doubt it is a value. */
final class Prose {
    /** A word that opens an explanation, or a verb with its article. Any other word could be a password. */
    private static final Pattern EXPLANATION = Pattern.compile(": (?:(?i:expected|expired|invalid|missing|not|no|must"
            + "|cannot|could|unable|failed|declined|denied|connection|too) \\w|[a-z]{2,12}s (?:an?|the) [a-z])");

    /** A token, unlike a password, is no word that a person chose. */
    private static final Pattern AFTER_TOKEN = Pattern.compile("[a-z] token: [A-Z]?[a-z]{1,12} [a-z]");

    private Prose() {}

    static boolean follows(String text, int keyStart, int separator) {
        return EXPLANATION.matcher(text).region(separator, text.length()).lookingAt()
                || (keyStart >= 2
                        && AFTER_TOKEN
                                .matcher(text)
                                .region(keyStart - 2, text.length())
                                .lookingAt());
    }
}
