package dev.runboard.masking;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Some of the short texts that were added, as a log repeats its keys, groups and file names all the time. It may forget
 * any of them, so threads can share it without a lock.
 */
final class RecentTexts {
    private static final int LONGEST = 200;

    private final @Nullable String[] texts = new String[256];

    boolean contains(String text) {
        return fits(text) && text.equals(texts[slotOf(text)]);
    }

    void add(String text) {
        if (fits(text)) {
            texts[slotOf(text)] = text;
        }
    }

    void clear() {
        Arrays.fill(texts, null);
    }

    private static boolean fits(String text) {
        return !text.isEmpty() && text.length() <= LONGEST;
    }

    /** A hash of all of it would cost nearly as much as masking it. */
    private int slotOf(String text) {
        int length = text.length();
        return ((length * 31 + text.charAt(0)) * 31 + text.charAt(length - 1)) & (texts.length - 1);
    }
}
