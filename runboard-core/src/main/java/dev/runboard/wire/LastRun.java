package dev.runboard.wire;

import dev.runboard.model.Outcome;
import dev.runboard.model.Required;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's latest result. Of its variants' latest results, it is the worst.
 *
 * @param test its id in the run
 * @param at when it ended
 */
public record LastRun(String scenario, @Nullable String variant, Outcome outcome, String run, long test, long at) {
    public LastRun {
        Required.field("scenario", scenario);
        Required.field("outcome", outcome);
        Required.field("run", run);
    }
}
