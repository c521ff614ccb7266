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
        int cut = 0;
        for (int at = 0; at + PREFIX <= text.length(); at++) {
            if (prefixes.get(prefixAt(text, at))) {
                cut = cut >= 0 && cut <= at ? text.indexOf(CUT, at + 1) : cut;
                cuts.mask(at, at + Math.max(longestAt(text, at), beginningAt(text, at, cut)));
            }
        }
        return cuts.result();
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

    private static int prefixAt(String text, int at) {
        return (((text.charAt(at) * 31 + text.charAt(at + 1)) * 31 + text.charAt(at + 2)) * 31 + text.charAt(at + 3))
                & 0xFFFF;
    }
}
