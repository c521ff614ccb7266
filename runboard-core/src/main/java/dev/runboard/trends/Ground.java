package dev.runboard.trends;

import dev.runboard.model.Checkout;
import dev.runboard.model.RunSummary;
import org.jspecify.annotations.Nullable;

/**
 * What two runs must share for a failure in one to contradict a pass in the other: the code, and where it ran.
 *
 * @param start the start of an application, which stands for its code where no commit does
 */
record Ground(
        @Nullable String released,
        @Nullable String commit,
        @Nullable String edits,
        @Nullable String start,
        @Nullable String environment,
        boolean catalogued) {

    /** Null if the run's code cannot be told. */
    static @Nullable Ground of(RunSummary run) {
        Checkout checkout = run.checkout();
        String released = run.release() == null ? null : run.release().commit();
        if (checkout == null) {
            return released == null
                    ? null
                    : new Ground(released, null, Checkout.NO_EDITS, null, run.environment(), run.catalogued());
        }
        if (checkout.edits() != null && run.commit() != null) {
            return new Ground(released, checkout.commit(), checkout.edits(), null, run.environment(), run.catalogued());
        }
        return checkout.start() == null
                ? null
                : new Ground(null, null, null, checkout.start(), run.environment(), run.catalogued());
    }
}
