package dev.runboard.runs;

import dev.runboard.model.Review;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import org.jspecify.annotations.Nullable;

/** The one rule for what may be published: a run that passed, or one that did not and has been reviewed. */
final class PublishRule {
    private PublishRule() {}

    /** Null if it may be. */
    static @Nullable String whyNot(RunSummary run, @Nullable Review review) {
        if (run.live()) {
            return "It has not ended yet.";
        }
        return run.status() == RunStatus.PASSED || review != null ? null : "It did not pass. Review it first.";
    }
}
