package dev.runboard.capture;

/** Bounds text, and says so where it did. */
public final class Text {
    /** The most that is kept of one string, message or log line. */
    public static final int LIMIT = 8_000;

    private static final int MAX_DROPPED = 120;
    private static final String BREAKS = " \t\r\n,\"{}[]<>";

    private Text() {}

    public static String cut(String text) {
        return cut(text, LIMIT);
    }

    /**
     * Drops the word that the limit falls in, since half of a secret is harder to recognise. A word too long to drop,
     * such as base64 or a Chinese sentence, is cut at the limit.
     */
    public static String cut(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        int most = Math.max(limit, 0);
        int end = most;
        while (end > 0 && BREAKS.indexOf(text.charAt(end - 1)) < 0) {
            end--;
            if (most - end > MAX_DROPPED) {
                end = Character.isHighSurrogate(text.charAt(most - 1)) ? most - 1 : most;
                break;
            }
        }
        return text.substring(0, end) + "… (" + (text.length() - end) + " more characters)";
    }
}
