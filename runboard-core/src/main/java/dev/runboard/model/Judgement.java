package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * What a judge was asked, and what it answered. The verdict is that of the check.
 *
 * @param reasoning absent until the judge has answered, and if it never did
 * @param model who answered, as the judge names itself
 */
public record Judgement(
        String rubric,
        String text,
        @Nullable String reasoning,
        @Nullable String model) {
    public Judgement {
        Required.field("rubric", rubric);
        Required.field("text", text);
    }

    /** All of it as labelled lines, for where only text can go. */
    public String inWords() {
        return part("rubric", rubric) + "\n" + part("judged text", text)
                + (reasoning == null ? "" : "\n" + part("reasoning", reasoning))
                + (model == null ? "" : "\n" + part("model", model));
    }

    private static String part(String label, String content) {
        String lines = content.stripTrailing();
        return label + (lines.contains("\n") ? ":\n" + lines.indent(2).stripTrailing() : ": " + lines);
    }
}
