package dev.runboard.trends;

import dev.runboard.model.Outcome;
import dev.runboard.runs.Suite;
import dev.runboard.wire.FailingStreak;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds where a test began to fail. */
final class Streaks {
    private Streaks() {}

    /**
     * The failures that lead up to the test's latest run, on that run's branch, in its environment and with the same
     * variant and values. Null unless it failed there. A skip neither ends a streak nor adds to it.
     */
    static @Nullable FailingStreak of(List<Track> tracks, Scope scope) {
        Result latest = latestFailure(new Results(tracks, scope::has));
        if (latest == null) {
            return null;
        }
        Results earlier = new Results(
                tracks.stream().filter(track -> track.key.equals(latest.key())).toList(),
                run -> Suite.areInLine(run.summary(), latest.run().summary()));
        Result first = latest;
        int failures = 0;
        while (earlier.hasNext()) {
            Result result = earlier.next();
            if (result.outcome() == Outcome.FAILED) {
                first = result;
                failures++;
            } else if (result.outcome() != Outcome.SKIPPED) {
                return new FailingStreak(failures, first.shown(), result.shown());
            }
        }
        return new FailingStreak(failures, first.shown(), null);
    }

    private static @Nullable Result latestFailure(Results results) {
        String passedIn = null;
        while (results.hasNext()) {
            Result result = results.next();
            if (passedIn != null && !passedIn.equals(result.run().id())) {
                return null;
            }
            if (result.outcome() == Outcome.FAILED) {
                return result;
            }
            passedIn = result.outcome() == Outcome.SKIPPED
                    ? passedIn
                    : result.run().id();
        }
        return null;
    }
}
