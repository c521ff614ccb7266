package dev.runboard.masking;

import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;

/** Words to look for at the end of a name, in any case and with any word separators. */
final class Endings {
    private final String[] words;

    /** Every key of every value is looked up, and its last letter rules out most words. */
    private final char[] lastLetters;

    Endings(Stream<String> names) {
        words = names.map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", ""))
                .filter(name -> !name.isEmpty())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toArray(String[]::new);
        lastLetters = new char[words.length];
        for (int i = 0; i < words.length; i++) {
            lastLetters[i] = words[i].charAt(words[i].length() - 1);
        }
    }

    /** Where the longest word that ends at {@code end} starts, or -1. */
    int startBefore(String text, int end) {
        if (end == 0) {
            return -1;
        }
        char letter = Character.toLowerCase(text.charAt(end - 1));
        for (int i = 0; i < words.length; i++) {
            int start = lastLetters[i] == letter ? startOf(words[i], text, end) : -1;
            if (start >= 0) {
                return start;
            }
        }
        return -1;
    }

    static boolean isSeparator(char c) {
        return c == '_' || c == '-' || c == '.' || c == ' ';
    }

    private static int startOf(String word, String text, int end) {
        int at = end - 1;
        for (int wanted = word.length() - 1; wanted >= 0; wanted--, at--) {
            if (at > 0 && at < end - 1 && isSeparator(text.charAt(at))) {
                at--;
            }
            if (at < 0 || Character.toLowerCase(text.charAt(at)) != word.charAt(wanted)) {
                return -1;
            }
        }
        return at + 1;
    }
}
