package dev.runboard.wire;

import dev.runboard.model.Required;
import dev.runboard.model.RunStatus;
import org.jspecify.annotations.Nullable;

/**
 * A schedule's tick, or several in a row that came to nothing for the same reason.
 *
 * @param at when it was due; of several, the first
 * @param lastAt when the last of several was due
 * @param manual somebody asked for it with "Run now"
 * @param run the run that it started, or that it was skipped for, while that is stored
 */
public record Tick(
        long at,
        long lastAt,
        int count,
        TickResult result,
        boolean manual,
        @Nullable String reason,
        @Nullable String run,
        @Nullable RunStatus status) {
    public Tick {
        Required.field("result", result);
    }
}
