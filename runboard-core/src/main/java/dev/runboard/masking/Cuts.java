package dev.runboard.masking;

import org.jspecify.annotations.Nullable;

/** Replaces ranges of a text, given from left to right, with the mask. Overlapping ranges become one. */
final class Cuts {
    private final String text;
    private @Nullable StringBuilder out;
    private int copied;

    Cuts(String text) {
        this.text = text;
    }

    void mask(int start, int end) {
        if (end <= start) {
            return;
        }
        if (out == null) {
            out = new StringBuilder(text.length());
        }
        if (start >= copied) {
            out.append(text, copied, start).append(TextMasker.MASK);
        }
        copied = Math.max(copied, end);
    }

    String result() {
        return out == null ? text : out.append(text, copied, text.length()).toString();
    }
}
