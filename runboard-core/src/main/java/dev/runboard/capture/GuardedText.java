package dev.runboard.capture;

/**
 * A text for a user's pattern to read. One that backtracks heeds no interrupt and no limit by itself, and could hold a
 * thread for years.
 *
 * @param guard runs before each read, and throws to end the match
 */
public record GuardedText(String text, Runnable guard) implements CharSequence {
    @Override
    public char charAt(int index) {
        guard.run();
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
