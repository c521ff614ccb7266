package dev.runboard.wire;

import dev.runboard.model.Required;
import org.jspecify.annotations.Nullable;

/**
 * A text that the executing page wants judged.
 *
 * @param millis how long the judge may take; a minute if absent
 */
public record JudgeRequest(
        String ticket,
        String page,
        long turn,
        String rubric,
        String text,
        @Nullable Long millis) {
    public JudgeRequest {
        Required.field("ticket", ticket);
        Required.field("page", page);
        Required.field("rubric", rubric);
        Required.field("text", text);
    }
}
