package dev.runboard.masking;

import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Masks the columns of a CSV or TSV text whose headings are secrets' names. */
final class Columns {
    private static final int LONGEST_HEADER = 10_000;
    /** Nothing but names and their separators, which no JSON, code or sentence with a full stop is. */
    private static final Pattern HEADER =
            Pattern.compile("\\uFEFF?[\\p{L}\\d_\" ()#/-]*+([,;\\t])[\\p{L}\\d_\" ()#/,;\\t-]*+\\R");

    private Columns() {}

    static String mask(String text, SecretNames names) {
        Matcher header = HEADER.matcher(text).region(0, Math.min(text.length(), LONGEST_HEADER));
        if (!header.lookingAt()) {
            return text;
        }
        String separator = header.group(1);
        String[] headings = header.group().replace("\"", "").split(separator, -1);
        BitSet secret = new BitSet();
        for (int column = 0; column < headings.length; column++) {
            secret.set(column, names.isSecret(headings[column].strip()));
        }
        return secret.isEmpty() ? text : mask(text, header.end(), separator.charAt(0), secret);
    }

    private static String mask(String text, int from, char separator, BitSet secret) {
        Cuts cuts = new Cuts(text);
        boolean quoted = false;
        int column = 0;
        int start = from;
        for (int at = from; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : '\n';
            if (c == '"' && text.charAt(start) == '"') {
                quoted = !quoted;
            } else if ((!quoted || at == text.length()) && (c == separator || c == '\r' || c == '\n')) {
                if (secret.get(column) && at > start) {
                    cuts.mask(start, at);
                }
                column = c == separator ? column + 1 : 0;
                start = at + 1;
            }
        }
        return cuts.result();
    }
}
