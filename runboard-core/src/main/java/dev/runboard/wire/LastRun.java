package dev.runboard.wire;

import dev.runboard.model.Outcome;
import dev.runboard.model.Required;

/**
 * A scenario's latest result.
 *
 * @param test its id in the run
 * @param at when it ended
 */
public record LastRun(String scenario, Outcome outcome, String run, long test, long at) {
    public LastRun {
        Required.field("scenario", scenario);
        Required.field("outcome", outcome);
        Required.field("run", run);
    }
}
