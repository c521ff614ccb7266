package dev.runboard.masking;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the values of secret keys in text: {@code User[password=x]}, a query string, a header, JSON in a string. */
final class Assignments {
    private static final String AROUND_KEY = " \t\"'`\\";
    private static final String REJECTED = "rejected value [";

    /** In a list of fields, a value may hold spaces and commas: it ends at the next field or a closing bracket. */
    private static final Pattern END_IN_FIELDS =
            Pattern.compile(", ?\\\\?[\"']?[\\w.-]{1,64}+\\\\?[\"']? ?[=:]|[\\])}](?![\\w!@#$%^*+=-])|[\\r\\n]");

    private static final Pattern END_OF_WORD =
            Pattern.compile("[,.)\\]}]{0,8}+(?:\\s|\\z)|[&;]\\s?[\\w.-]{1,64}+=|[\"'](?=[\\s,.;:)\\]}>/]|\\z)|;\\s");
    private static final Pattern END_OF_ENCODED = Pattern.compile("%26|[&\\s\"]");
    private static final Pattern END_OF_REJECTED = Pattern.compile("](?:; |[\\r\\n]|\\z)");
    private static final Pattern END_OF_LINE = Pattern.compile("[\\r\\n]");
    private static final Pattern NAME_AFTER_VALUE = Pattern.compile(
            "[^,{}\\n]{1,256}+, ?[\\\\\"']{0,2}+(?:name|key)[\\\\\"']{0,2}+[=:] ?[\\\\\"']{0,2}+[\\w.-]{1,64}+");
    private static final Pattern HEADER = Pattern.compile("(?i)(authorization|cookie)$");

    private final String text;
    private final SecretNames names;
    private final Consumer<String> found;
    private final Cuts cuts;

    private Assignments(String text, SecretNames names, Consumer<String> found) {
        this.text = text;
        this.names = names;
        this.found = found;
        this.cuts = new Cuts(text);
    }

    /** Also tells {@code found} each value that it masks. */
    static String mask(String text, SecretNames names, Consumer<String> found) {
        if (text.indexOf('=') < 0 && text.indexOf(':') < 0 && text.indexOf('%') < 0) {
            return text;
        }
        return new Assignments(text, names, found).masked();
    }

    private String masked() {
        for (int at = 1; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '=' || c == ':') {
                at = Math.max(at, maskAfter(at) - 1);
            } else if (c == '%') {
                at = Math.max(at, maskEncodedAfter(at) - 1);
            }
        }
        return cuts.result();
    }

    /** Returns where to go on. */
    private int maskAfter(int separator) {
        int keyEnd = skipBack(separator, AROUND_KEY);
        if (!isSecretKey(keyEnd) || text.startsWith("::", separator) || text.startsWith("==", separator)) {
            return separator;
        }
        int start = separator + (text.startsWith("=>", separator) ? 2 : 1);
        boolean nextLine = false;
        for (; start < text.length() && Character.isWhitespace(text.charAt(start)); start++) {
            nextLine |= text.charAt(start) == '\n';
        }
        String quote = Extents.quoteAt(text, start);
        if (!quote.isEmpty()) {
            start += quote.length();
            return cut(start, Extents.ofQuoted(text, start, quote));
        }
        if (text.startsWith(REJECTED, start)) {
            return cut(start + REJECTED.length(), find(END_OF_REJECTED, start));
        }
        int keyStart = keyStart(keyEnd);
        int closed = Extents.ofBrackets(text, start);
        if (closed > start) {
            Extents.valuesIn(text.substring(start, closed), found);
        } else if (nextLine) {
            boolean stackFrame = text.startsWith("\tat ", start - 1);
            return stackFrame ? start : cut(start, Extents.ofLines(text, keyStart, start));
        }
        Pattern end = endFor(keyStart, keyEnd);
        if (Prose.follows(text, keyStart, separator) && !isInFields(keyStart)) {
            return start;
        }
        return cut(start, find(end, closed));
    }

    /** {@code password%3Dx}, and JSON in a URL. */
    private int maskEncodedAfter(int at) {
        boolean separator = text.regionMatches(true, at, "%3D", 0, 3) || text.regionMatches(true, at, "%3A", 0, 3);
        return separator && names.endsAt(text, text.startsWith("%22", at - 3) ? at - 3 : at)
                ? cut(at + 3, find(END_OF_ENCODED, at + 3))
                : at;
    }

    /** The key "value" takes the name beside it: {@code Password[value=x]}, {@code name=token, value=x}. */
    private boolean isSecretKey(int keyEnd) {
        return names.endsAt(text, keyEnd)
                || (text.startsWith("value", keyEnd - 5)
                        && (names.endsAt(text, skipBack(keyEnd - 5, AROUND_KEY + ",[({"))
                                || secretNameFollows(keyEnd)));
    }

    private boolean secretNameFollows(int keyEnd) {
        Matcher name = NAME_AFTER_VALUE.matcher(text).region(keyEnd, text.length());
        return name.lookingAt() && names.endsAt(text, name.end());
    }

    private int cut(int start, int end) {
        String value = text.substring(start, end);
        if (!value.equals("null")) {
            found.accept(value);
            cuts.mask(start, end);
        }
        return end;
    }

    private Pattern endFor(int keyStart, int keyEnd) {
        if (isInFields(keyStart)) {
            return END_IN_FIELDS;
        }
        return HEADER.matcher(text).region(keyStart, keyEnd).find() ? END_OF_LINE : END_OF_WORD;
    }

    private boolean isInFields(int keyStart) {
        int before = skipBack(keyStart, AROUND_KEY);
        return before > 0 && "[({,".indexOf(text.charAt(before - 1)) >= 0;
    }

    private int keyStart(int keyEnd) {
        int at = keyEnd;
        while (at > 0 && (Character.isLetterOrDigit(text.charAt(at - 1)) || "_-.".indexOf(text.charAt(at - 1)) >= 0)) {
            at--;
        }
        return at;
    }

    private int find(Pattern end, int from) {
        Matcher match = end.matcher(text);
        return match.find(from) ? match.start() : text.length();
    }

    private int skipBack(int from, String skipped) {
        int at = from;
        while (at > 0 && from - at < 8 && skipped.indexOf(text.charAt(at - 1)) >= 0) {
            at--;
        }
        return at;
    }
}
