package dev.runboard.runners;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Checkout;
import dev.runboard.model.Required;
import dev.runboard.runs.Suite;
import dev.runboard.wire.EnvironmentMatch;
import dev.runboard.wire.RunnerState;
import org.jspecify.annotations.Nullable;

/**
 * A registration without its tests, masked.
 *
 * @param tests how many there are
 */
record Profile(
        String suite,
        @Nullable Checkout checkout,
        @Nullable String environment,
        boolean warm,
        long startedAt,
        @Nullable Long builtAt,
        boolean partial,
        int tests) {
    Profile {
        Required.field("suite", suite);
    }

    Suite key() {
        return Suite.of(checkout, suite);
    }

    EnvironmentMatch match(String boards) {
        if (environment == null) {
            return EnvironmentMatch.UNVERIFIED;
        }
        return environment.equals(boards) ? EnvironmentMatch.SAME : EnvironmentMatch.OTHER;
    }

    /** Why a runner in this state cannot be launched from a board of this environment, and what to do. */
    @Nullable
    String whyNot(RunnerState state, String boards) {
        String runner = "The runner of \"" + suite + "\"";
        String remedy = " Start it again with \"runboard resident\" in "
                + requireNonNullElse(checkout == null ? null : checkout.path(), "its project") + ".";
        if (state == RunnerState.OFFLINE || state == RunnerState.EXITED) {
            return runner + (state == RunnerState.EXITED ? " has exited." : " is not connected.") + remedy;
        }
        if (match(boards) == EnvironmentMatch.OTHER) {
            return runner + " is for the environment \"" + environment + "\", and this board is for \"" + boards
                    + "\". Use that environment's board, or start a runner for this one.";
        }
        return state == RunnerState.BUILD_FAILED
                ? runner + " has code that does not build. Fix the build's errors; it rebuilds by itself."
                : null;
    }
}
