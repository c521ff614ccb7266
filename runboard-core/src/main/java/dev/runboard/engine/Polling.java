package dev.runboard.engine;

import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.constraint.AtMostWaitConstraint;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ConditionTimeoutException;
import org.awaitility.pollinterval.FixedPollInterval;

/** The only class that names Awaitility, so that all else works without it. */
final class Polling {
    private static final Duration INTERVAL = Duration.ofMillis(50);

    private Polling() {}

    /** Returns when the condition holds or the time is up. What the condition throws comes through. */
    static void until(Callable<Boolean> condition, Duration patience) {
        // Built by hand, because Awaitility.await() starts from static defaults that belong to the host.
        var polling = new ConditionFactory(
                null,
                AtMostWaitConstraint.FOREVER,
                new FixedPollInterval(INTERVAL),
                Duration.ZERO,
                false,
                thrown -> false,
                null,
                null,
                null);
        try {
            polling.pollInSameThread().atMost(patience).until(condition);
        } catch (ConditionTimeoutException timeIsUp) {
            // The caller knows the last value, and words the failure.
        }
    }
}
