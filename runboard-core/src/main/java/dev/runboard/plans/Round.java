package dev.runboard.plans;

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
}
