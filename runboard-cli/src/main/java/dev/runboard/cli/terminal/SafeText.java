package dev.runboard.cli.terminal;

import dev.runboard.model.Ansi;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps what a test wrote from being taken as an order, by a terminal or by Markdown. */
public final class SafeText {
    /** All control characters but tab and line feed, and the marks that break a line or turn its direction. */
    private static final Pattern CONTROL =
            Pattern.compile("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f\\x{2028}-\\x{202e}\\x{2066}-\\x{2069}]");

    private static final Pattern RAW_IN_JSON = Pattern.compile("[\\x7f-\\x9f\\x{2028}-\\x{202e}\\x{2066}-\\x{2069}]");
    /** The dot of "www." is among them, since GitHub makes a link of what follows. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|~&$#!@:]|(?<=(?i:www))\\.");

    private SafeText() {}

    /** Drops colour codes, and spells out every other control character. */
    static String lines(String text) {
        return spellOut(CONTROL, Ansi.strip(text).replace("\r\n", "\n"));
    }

    /** The same JSON value, with the control characters that JSON lets through written as escapes too. */
    static String json(String json) {
        return spellOut(RAW_IN_JSON, json);
    }

    private static String spellOut(Pattern characters, String text) {
        return characters
                .matcher(text)
                .replaceAll(found ->
                        "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
    }

    public static String oneLine(@Nullable String text) {
        return text == null ? "" : lines(text).strip().replaceAll("\\s+", " ");
    }

    /** Fit for the middle of a line, or a table's cell. */
    public static String markdown(@Nullable String text) {
        return MARKUP.matcher(oneLine(text)).replaceAll("\\\\$0");
    }
}
