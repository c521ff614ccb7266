package dev.runboard.masking;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where a value in text ends. One that is never closed runs on, so no text is scanned twice. */
final class Extents {
    private static final int MAX_INDENT_SEARCH = 200;
    private static final List<String> QUOTES = List.of("\"", "'", "`", "\\\"");
    private static final Pattern OPENING = Pattern.compile("[\\w.$@]{0,200}+ ?(?=\\{)|[\\w.$@]{0,200}+(?=[\\[(])");

    /** Group 2 is present if group 1 is a key or a type's name. */
    private static final Pattern PART =
            Pattern.compile("((?:[^\\s\"'\\\\,=:\\[\\]{}()]|(?<=\\w):(?=[\\w/]))++)([\"'\\\\]{0,2}+[=:\\[({])?");

    private Extents() {}

    static String quoteAt(String text, int at) {
        for (String quote : QUOTES) {
            if (text.startsWith(quote, at)) {
                return quote;
            }
        }
        return "";
    }

    /** Where the closing quote stands, or the line ends. A quote with a letter after it is part of the value. */
    static int ofQuoted(String text, int start, String quote) {
        int at = start;
        while (at < text.length() && text.charAt(at) != '\n') {
            int after = at + quote.length();
            if (text.startsWith(quote, at)
                    && (after == text.length() || !Character.isLetterOrDigit(text.charAt(after)))) {
                break;
            }
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length());
    }

    /** The end of an object, a list or a {@code Type[…]} that starts here; {@code start} if none does. */
    static int ofBrackets(String text, int start) {
        Matcher opening = OPENING.matcher(text).region(start, text.length());
        if (!opening.lookingAt()) {
            return start;
        }
        int depth = 0;
        for (int at = opening.end(); at < text.length(); at++) {
            char c = text.charAt(at);
            String quote = Character.isLetterOrDigit(text.charAt(at - 1)) ? "" : quoteAt(text, at);
            if (!quote.isEmpty()) {
                at = ofQuoted(text, at + quote.length(), quote) + quote.length() - 1;
            } else if ("[({".indexOf(c) >= 0) {
                depth++;
            } else if ("])}".indexOf(c) >= 0 && --depth == 0) {
                return at + 1;
            }
        }
        return text.length();
    }

    /** The end of the line at {@code start}, and of the following ones that are indented beneath the key. */
    static int ofLines(String text, int key, int start) {
        int keyLine = key;
        while (keyLine > 0 && key - keyLine < MAX_INDENT_SEARCH && text.charAt(keyLine - 1) != '\n') {
            keyLine--;
        }
        int keyIndent = indent(text, keyLine);
        int end = text.indexOf('\n', start);
        while (end >= 0 && (indent(text, end + 1) > keyIndent || text.startsWith("- ", end + 1 + keyIndent))) {
            end = text.indexOf('\n', end + 1);
        }
        return end < 0 ? text.length() : end;
    }

    /** Tells the values inside brackets, without their keys. */
    static void valuesIn(String brackets, Consumer<String> found) {
        String key = "";
        for (Matcher part = PART.matcher(brackets); part.find(); ) {
            if (part.group(2) == null && !SecretNames.isDescriptive(key)) {
                found.accept(part.group(1));
            }
            key = part.group(2) == null ? "" : part.group(1);
        }
    }

    private static int indent(String text, int line) {
        int at = line;
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        return at - line;
    }
}
