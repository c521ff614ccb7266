package dev.runboard.formats.imports;

import dev.runboard.model.Ansi;

/** A text of any length, of which only the beginning and the end are held once it passes the limit. */
final class LongText {
    /** Leaves room for the note in the middle, so that a text is shortened only once. */
    private static final int HALF = Limits.TEXT_LENGTH / 2 - 50;

    private final StringBuilder held = new StringBuilder();
    private long leftOut;

    /** The text without colours, and no longer than the limit. */
    static String fit(String coloured) {
        String text = Ansi.stripAnySpelling(coloured);
        int length = text.length();
        return length <= Limits.TEXT_LENGTH
                ? text
                : join(text.substring(0, HALF), length - 2L * HALF, text.substring(length - HALF));
    }

    /** Cuts at line ends, as masking would not know half a secret. */
    private static String join(String head, long between, String tail) {
        int stop = head.lastIndexOf('\n') + 1;
        int resume = tail.indexOf('\n') < 0 ? tail.length() : tail.indexOf('\n');
        return head.substring(0, stop) + "[" + (head.length() - stop + between + resume) + " characters left out]"
                + tail.substring(resume);
    }

    /** Returns how many characters it has let go of. */
    int append(char[] text, int start, int length) {
        held.append(text, start, length);
        if (held.length() <= 3 * HALF) {
            return 0;
        }
        int over = held.length() - 2 * HALF;
        held.delete(HALF, HALF + over);
        leftOut += over;
        return over;
    }

    @Override
    public String toString() {
        int tail = held.length() - HALF;
        return leftOut == 0
                ? held.toString()
                : join(held.substring(0, HALF), leftOut + tail - HALF, held.substring(tail));
    }
}
