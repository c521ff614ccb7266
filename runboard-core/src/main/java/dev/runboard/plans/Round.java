package dev.runboard.plans;

import dev.runboard.model.PlanRef;
import dev.runboard.model.Required;
import org.jspecify.annotations.Nullable;

/**
 * One counting of a plan's runs.
 *
 * @param version absent if the application knew none
 */
record Round(int number, @Nullable String version, String environment, long since) {

    Round {
        Required.field("environment", environment);
    }

    /** The number alone does not tell: that of a round which was never stored comes again. */
    boolean has(PlanRef run, long openedAt) {
        return run.round() == number && openedAt >= since;
    }
}
