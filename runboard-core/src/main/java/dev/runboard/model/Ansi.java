package dev.runboard.model;

import java.util.regex.Pattern;

/** The escape sequences with which tools colour their text for a terminal. */
public final class Ansi {
    private static final Pattern SEQUENCE = Pattern.compile("\u001b\\[[0-9;:?]*[A-Za-z]");

    /** XML cannot hold the escape character, so tools write its picture or spell out its number. */
    private static final Pattern SPELLED = Pattern.compile("(?:\u241b|&(?:amp)?#27;|#x1B)\\[[0-9;:]*m");

    private Ansi() {}

    public static String stripAnySpelling(String text) {
        boolean spelled = text.indexOf(0x241b) >= 0 || text.contains("#27;[") || text.contains("#x1B[");
        return strip(spelled ? SPELLED.matcher(text).replaceAll("") : text);
    }

    public static String strip(String text) {
        return text.indexOf(0x1b) < 0 ? text : SEQUENCE.matcher(text).replaceAll("");
    }
}
