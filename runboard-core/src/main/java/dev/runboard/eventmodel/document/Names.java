package dev.runboard.eventmodel.document;

import java.text.Normalizer;

/** When two names are the same, and when one looks like a slip for the other. */
public final class Names {
    private Names() {}

    /** Equal for names that differ only in case, spaces and punctuation. */
    public static String key(String name) {
        String normal = Normalizer.normalize(name, Normalizer.Form.NFKC);
        StringBuilder key = new StringBuilder(normal.length());
        for (int i = 0; i < normal.length(); ) {
            int point = normal.codePointAt(i);
            if (carriesMeaning(point)) {
                key.appendCodePoint(Character.toLowerCase(Character.toUpperCase(point)));
            }
            i += Character.charCount(point);
        }
        return key.isEmpty() ? normal.strip() : key.toString();
    }

    private static boolean carriesMeaning(int point) {
        int type = Character.getType(point);
        return Character.isLetterOrDigit(point)
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK;
    }

    /** Whether at most this many letters were added, dropped, changed or swapped with a neighbour. */
    public static boolean within(int slips, String one, String other) {
        return within(slips, one, 0, other, 0);
    }

    private static boolean within(int slips, String one, int from, String other, int otherFrom) {
        if (slips < Math.abs((one.length() - from) - (other.length() - otherFrom))) {
            return false;
        }
        int i = from;
        int j = otherFrom;
        while (i < one.length() && j < other.length() && one.charAt(i) == other.charAt(j)) {
            i++;
            j++;
        }
        if (i == one.length() || j == other.length()) {
            return true;
        }
        boolean swapped = one.regionMatches(i, other, j + 1, 1) && one.regionMatches(i + 1, other, j, 1);
        return within(slips - 1, one, i + 1, other, j + 1)
                || within(slips - 1, one, i + 1, other, j)
                || within(slips - 1, one, i, other, j + 1)
                || (swapped && within(slips - 1, one, i + 2, other, j + 2));
    }
}
