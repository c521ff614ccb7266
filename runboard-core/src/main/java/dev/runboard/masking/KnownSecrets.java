package dev.runboard.masking;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;

/** Values that are masked wherever they stand. A search costs the same however many there are. */
final class KnownSecrets {
    /** A shorter value would match inside ordinary words, so it is masked only where it is the whole text. */
    private static final int PREFIX = 4;

    private final Set<String> values = new HashSet<>();
    private final Set<Integer> lengths = new TreeSet<>(Comparator.reverseOrder());
    private final BitSet prefixes = new BitSet();

    /** Whether it is new. */
    boolean add(String value) {
        if (value.isBlank() || !values.add(value)) {
            return false;
        }
        if (value.length() >= PREFIX) {
            lengths.add(value.length());
            prefixes.set(prefixAt(value, 0));
        }
        return true;
    }

    boolean isEmpty() {
        return values.isEmpty();
    }

    boolean contains(String text) {
        return values.contains(text);
    }

    String mask(String text) {
        if (values.isEmpty()) {
            return text;
        }
        if (text.length() < PREFIX) {
            return contains(text) ? TextMasker.MASK : text;
        }
        Cuts cuts = new Cuts(text);
        for (int at = 0; at + PREFIX <= text.length(); at++) {
            if (prefixes.get(prefixAt(text, at))) {
                cuts.mask(at, at + longestAt(text, at));
            }
        }
        return cuts.result();
    }

    private int longestAt(String text, int at) {
        for (int length : lengths) {
            if (at + length <= text.length() && values.contains(text.substring(at, at + length))) {
                return length;
            }
        }
        return 0;
    }

    private static int prefixAt(String text, int at) {
        return (((text.charAt(at) * 31 + text.charAt(at + 1)) * 31 + text.charAt(at + 2)) * 31 + text.charAt(at + 3))
                & 0xFFFF;
    }
}
