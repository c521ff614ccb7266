package dev.runboard.causes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.digest.Sha256;
import dev.runboard.model.TestCase;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * What a failure has in common with others, as digests, so that a run's worth of them is small.
 *
 * @param group the same for failures of one run that have one cause
 * @param wording the error's type and levelled message
 * @param site where it was thrown, without the line, which edits move; 0 if that is not known
 */
public record Cause(long group, long wording, int site) {
    private static final Pattern ASSERTION_TYPE = Pattern.compile("(?i)assert|comparison|expectation|multiplefailures");
    private static final Pattern ASSERTION_WORDS = Pattern.compile("(?i)\\b(?:expect|assert|should\\b|not equal)");

    /** Words that say only that something failed. */
    private static final Pattern EMPTY_WORDS = Pattern.compile(
            "(?i)The file gives no message|\\b(?:tests?|fail(?:ed|ure|s)?|errors?|exception|null|none|undefined|true|false)\\b|\\P{L}");

    static Cause of(TestCase failed, Levelling message) {
        String type = requireNonNullElse(failed.errorType(), "");
        String site = failed.thrownAt();

        String levelled = message.whole();
        String wording = type + "\n" + levelled;
        boolean assertion = ASSERTION_TYPE.matcher(type).find()
                || ASSERTION_WORDS.matcher(levelled).find();
        String method = withoutRow(failed.identity());
        String group;
        if (site == null) {
            // "expected 1 but was 2" could be about anything, so it unites only the rows of one test.
            group = wording + "\n" + (assertion || saysNothing(levelled, type) ? method : "");
        } else if (assertion && !isIn(method, site)) {
            // Unrelated tests share a line that asserts for them, and only the values tell them apart.
            group = type + "\n" + message.keepingNumbers() + "\n" + site;
        } else {
            group = wording + "\n" + site;
        }
        return new Cause(digest(group), digest(wording), site == null ? 0 : hashWithoutDigits(site));
    }

    private static int hashWithoutDigits(String text) {
        int hash = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            hash = c >= '0' && c <= '9' ? hash : 31 * hash + c;
        }
        return hash;
    }

    /** Whether one test fails for another reason than it did in an earlier run. */
    public boolean differsFrom(Cause earlier) {
        return wording != earlier.wording || (site != 0 && earlier.site != 0 && site != earlier.site);
    }

    /** Names the group in the API. */
    public String id() {
        return HexFormat.of().toHexDigits(group);
    }

    private static boolean saysNothing(String message, String type) {
        return EMPTY_WORDS.matcher(message.replace(type, "")).replaceAll("").isEmpty();
    }

    private static String withoutRow(String identity) {
        int row = identity.indexOf('[', 1);
        return row > 0 && identity.endsWith("]") ? identity.substring(0, row) : identity;
    }

    private static boolean isIn(String method, String site) {
        int parameters = method.indexOf('(');
        String name = method.substring(0, parameters < 0 ? method.length() : parameters);
        name = name.substring(name.lastIndexOf('#') + 1);
        return site.contains("." + name + "(") || site.contains("$" + name + "$");
    }

    private static long digest(String text) {
        return ByteBuffer.wrap(Sha256.newDigest().digest(text.getBytes(UTF_8))).getLong();
    }
}
