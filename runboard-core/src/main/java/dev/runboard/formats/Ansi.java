package dev.runboard.formats;

import java.util.regex.Pattern;

/** The escape sequences with which tools colour their text for a terminal. */
public final class Ansi {
    private static final Pattern SEQUENCE = Pattern.compile("\u001b\\[[0-9;:?]*[A-Za-z]");

    private Ansi() {}

    public static String strip(String text) {
        return text.indexOf(0x1b) < 0 ? text : SEQUENCE.matcher(text).replaceAll("");
    }
}
