package dev.runboard.scenario;

import java.util.regex.Pattern;

/** A text that can be read only so often, since a pattern that backtracks could otherwise hold a thread for years. */
final class RationedText implements CharSequence {
    private static final int MOST_READS = 2_000_000;

    private final String text;
    private int reads;

    private RationedText(String text) {
        this.text = text;
    }

    /** A text that takes too many steps, or too much stack, does not match. */
    static boolean matches(Pattern pattern, String text) {
        try {
            return pattern.matcher(new RationedText(text)).matches();
        } catch (IllegalStateException | StackOverflowError tooCostly) {
            return false;
        }
    }

    @Override
    public char charAt(int index) {
        if (++reads > MOST_READS) {
            throw new IllegalStateException("The pattern has read the text too often");
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
