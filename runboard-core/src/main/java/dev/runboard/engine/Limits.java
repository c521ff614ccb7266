package dev.runboard.engine;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Time limits, as they are checked, counted and worded. */
final class Limits {
    private static final Duration LONGEST = Duration.ofDays(365);

    private Limits() {}

    static Duration require(@Nullable Duration limit) {
        if (limit == null || limit.isNegative() || limit.isZero()) {
            throw new Misuse("within(" + limit + ") is not a time limit. Give a duration above zero.");
        }
        return countable(limit);
    }

    /** Short enough to count in nanoseconds. */
    static Duration countable(Duration limit) {
        return limit.compareTo(LONGEST) > 0 ? LONGEST : limit;
    }

    static String words(Duration time) {
        long millis = time.toMillis();
        return millis >= 1000 && millis % 1000 == 0 ? millis / 1000 + " s" : millis + " ms";
    }
}
