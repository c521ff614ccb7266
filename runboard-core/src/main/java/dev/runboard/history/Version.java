package dev.runboard.history;

import dev.runboard.model.Checkout;
import dev.runboard.model.Release;
import dev.runboard.model.RunSummary;
import org.jspecify.annotations.Nullable;

/** The build that a run tested: its release's version, else its commit. */
public final class Version {
    private Version() {}

    public static @Nullable String of(RunSummary run) {
        return of(run.release(), run.checkout());
    }

    /** Null where neither tells. */
    public static @Nullable String of(@Nullable Release release, @Nullable Checkout checkout) {
        if (release != null && release.version() != null) {
            return release.version();
        }
        if (release != null && release.commit() != null) {
            return release.commit();
        }
        return checkout == null ? null : checkout.commit();
    }
}
