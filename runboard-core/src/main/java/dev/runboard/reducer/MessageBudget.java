package dev.runboard.reducer;

/**
 * How much of its failures' messages a run's outline carries. Search reads them there, so they are whole as long as that
 * keeps the outline small. After that, each is one row long.
 */
final class MessageBudget {
    private static final int ROW = 300;
    private static final int LONGEST = 20_000;

    private static final int SPARE = 1_000_000;

    private int spare = SPARE;

    String admit(String message) {
        String kept = cut(message, Math.min(LONGEST, ROW + spare));
        spare = Math.max(0, spare - Math.max(0, kept.length() - ROW));
        return kept;
    }

    static String row(String text) {
        return cut(text, ROW);
    }

    private static String cut(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(most - 1)) ? most - 1 : most) + "…";
    }
}
