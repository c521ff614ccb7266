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
}
