package dev.runboard.masking;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the values of secret keys in text: {@code User[password=x]}, a query string, a header, JSON in a string. */
final class Assignments {
    /** In a list of fields, a value may hold spaces and commas: it ends at the next field or a closing bracket. */
    private static final Pattern END_IN_FIELDS =
            Pattern.compile(", ?[\"']?[\\w.-]{1,64}+[\"']? ?[=:]|[\\])}](?![\\w!@#$%^*+=-])|[\\r\\n]");

    private static final Pattern END_OF_WORD =
            Pattern.compile("[,.)\\]}]{0,8}+(?:\\s|\\z)|[&;]\\s?[\\w.-]{1,64}+=|[\"']|;\\s");
    private static final Pattern END_OF_LINE = Pattern.compile("[\\r\\n]");
    private static final Pattern HEADER = Pattern.compile("(?i)(authorization|cookie)$");

    private Assignments() {}

    /** Also tells {@code found} each value that it masks. */
    static String mask(String text, SecretNames names, Consumer<String> found) {
        if (text.indexOf('=') < 0 && text.indexOf(':') < 0) {
            return text;
        }
        Cuts cuts = new Cuts(text);
        for (int at = 1; at < text.length(); at++) {
            char separator = text.charAt(at);
            if (separator != '=' && separator != ':') {
                continue;
            }
            int keyEnd = skipBack(text, at, " \"'\\");
            if (!names.endsAt(text, keyEnd) || text.startsWith("::", at) || text.startsWith("==", at)) {
                continue;
            }
            int start = at + 1;
            while (start < text.length() && text.charAt(start) == ' ') {
                start++;
            }
            String quote = quoteAt(text, start);
            start += quote.length();
            int end = quote.isEmpty() ? bareEnd(text, keyEnd, start) : quotedEnd(text, start, quote);
            String value = text.substring(start, end);
            if (!value.equals("null")) {
                found.accept(value);
                cuts.mask(start, end);
            }
            at = Math.max(at, end - 1);
        }
        return cuts.result();
    }

    private static String quoteAt(String text, int at) {
        for (String quote : List.of("\"", "'", "\\\"")) {
            if (text.startsWith(quote, at)) {
                return quote;
            }
        }
        return "";
    }

    private static int quotedEnd(String text, int start, String quote) {
        int at = start;
        while (at < text.length() && !text.startsWith(quote, at) && text.charAt(at) != '\n') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length());
    }

    private static int bareEnd(String text, int keyEnd, int start) {
        int keyStart = keyEnd;
        while (keyStart > 0
                && (Character.isLetterOrDigit(text.charAt(keyStart - 1))
                        || "_-.".indexOf(text.charAt(keyStart - 1)) >= 0)) {
            keyStart--;
        }
        int before = skipBack(text, keyStart, " \"'\\");
        Pattern end = END_OF_WORD;
        if (before > 0 && "[({,".indexOf(text.charAt(before - 1)) >= 0) {
            end = END_IN_FIELDS;
        } else if (HEADER.matcher(text).region(keyStart, keyEnd).find()) {
            end = END_OF_LINE;
        }
        Matcher found = end.matcher(text);
        return found.find(start) ? found.start() : text.length();
    }

    private static int skipBack(String text, int from, String skipped) {
        int at = from;
        while (at > 0 && from - at < 4 && skipped.indexOf(text.charAt(at - 1)) >= 0) {
            at--;
        }
        return at;
    }
}
