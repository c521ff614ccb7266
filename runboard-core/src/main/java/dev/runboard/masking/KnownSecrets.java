package dev.runboard.masking;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** Values that are masked wherever they stand. A search costs the same however many there are. */
final class KnownSecrets {
    /** A shorter value would match inside ordinary words, so it is masked only where it is the whole text. */
    private static final int PREFIX = 4;

    private static final int BITS_EACH = 4;
    private static final int PREFIXES = 1 << (PREFIX * BITS_EACH);
    private static final String CUT = "… (";

    private final Set<String> values = new HashSet<>();
    private final NavigableSet<String> sorted = new TreeSet<>();
    private final NavigableSet<Integer> lengths = new TreeSet<>(Comparator.reverseOrder());
    private final BitSet prefixes = new BitSet();

    /** Whether it is new. */
    boolean add(String value) {
        if (value.isBlank() || !values.add(value)) {
            return false;
        }
        if (value.length() >= PREFIX) {
            sorted.add(value);
            lengths.add(value.length());
            int prefix = 0;
            for (int at = 0; at < PREFIX; at++) {
                prefix = rolled(prefix, value.charAt(at));
            }
            prefixes.set(prefix);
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
        int cut = 0;
        for (int at = candidateFrom(text, 0); at >= 0; at = candidateFrom(text, at + 1)) {
            cut = cut >= 0 && cut <= at ? text.indexOf(CUT, at + 1) : cut;
            cuts.mask(at, at + Math.max(longestAt(text, at), beginningAt(text, at, cut)));
        }
        return cuts.result();
    }

    /** The next place where a secret may begin, or -1. */
    private int candidateFrom(String text, int from) {
        int prefix = 0;
        for (int at = from, length = text.length(); at < length; at++) {
            prefix = rolled(prefix, text.charAt(at));
            if (prefixes.get(prefix) && at - from >= PREFIX - 1) {
                return at - (PREFIX - 1);
            }
        }
        return -1;
    }

    /** The length of a secret's beginning that runs up to where the text was cut. */
    private int beginningAt(String text, int at, int cut) {
        if (cut < 0 || cut - at > lengths.first()) {
            return 0;
        }
        String beginning = text.substring(at, cut);
        String secret = sorted.ceiling(beginning);
        return secret != null && secret.startsWith(beginning) ? beginning.length() : 0;
    }

    private int longestAt(String text, int at) {
        for (int length : lengths) {
            if (at + length <= text.length() && values.contains(text.substring(at, at + length))) {
                return length;
            }
        }
        return 0;
    }

    /** A hash of the last four characters: an earlier one has been shifted out. */
    private static int rolled(int prefix, char next) {
        return ((prefix << BITS_EACH) ^ next) & (PREFIXES - 1);
    }
}
