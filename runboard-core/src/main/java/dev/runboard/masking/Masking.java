package dev.runboard.masking;

import java.util.List;

/**
 * What an application keeps secret beyond the built-in names and shapes.
 *
 * @param keys more endings of key names
 * @param values values to mask wherever they stand
 */
public record Masking(List<String> keys, List<String> values) {
    /** What stands in place of a secret. */
    public static final String MASK = "•••••";

    /** A masker for one run, or for one answer. */
    public EventMasker newMasker() {
        TextMasker text = new TextMasker(new SecretNames(keys));
        values.forEach(text::register);
        return new EventMasker(text);
    }

    @Override
    public String toString() {
        return "Masking[keys=" + keys + "]";
    }
}
