package dev.runboard.capture;

/** Bounds text, and says so where it did. */
public final class Text {
    /** The most that is kept of one string, message or log line. */
    public static final int LIMIT = 8_000;

    private static final String BREAKS = " \t\r\n,\"{}[]<>";

    private Text() {}

    public static String cut(String text) {
        return cut(text, LIMIT);
    }

    /** Drops the word that the limit falls in: half of a secret would no longer be recognised, and so not masked. */
    public static String cut(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        int end = Math.max(limit, 0);
        while (end > 0 && BREAKS.indexOf(text.charAt(end - 1)) < 0) {
            end--;
        }
        return text.substring(0, end) + "… (" + (text.length() - end) + " more characters)";
    }
}
