package dev.runboard.runs;

import dev.runboard.model.Publication;
import dev.runboard.model.PublicationState;
import dev.runboard.model.Required;
import dev.runboard.model.Review;
import dev.runboard.model.RunFailureKind;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.Standing;
import org.jspecify.annotations.Nullable;

/**
 * What the index keeps of the decisions on a run, each with the ending that it was made for.
 *
 * @param unreadable whether a file of them is damaged, so that there may be more
 */
record Decided(@Nullable Reviewed review, @Nullable Published publication, boolean unreadable) {
    static final Decided NOTHING = new Decided(null, null, false);

    record Reviewed(Review review, Ending of) {
        Reviewed {
            Required.field("review", review);
            Required.field("of", of);
        }
    }

    /** {@code ever} stays true when a later attempt fails. */
    record Published(Publication publication, Ending of, boolean ever) {
        Published {
            Required.field("publication", publication);
            Required.field("of", of);
        }
    }

    Decided with(Reviewed latest) {
        return new Decided(latest, publication, unreadable);
    }

    Decided with(Published latest) {
        return new Decided(review, latest, unreadable);
    }

    Decided asUnreadable() {
        return new Decided(review, publication, true);
    }

    boolean keepsTheRun() {
        return unreadable
                || review != null
                || (publication != null
                        && (publication.ever() || publication.publication().state() == PublicationState.PENDING));
    }

    RunSummary addTo(RunSummary run, @Nullable RunFailureKind kind) {
        Review current = review != null && review.of().equals(Ending.of(run)) ? review.review() : null;
        String whyNot = PublishRule.whyNot(run, current);
        return run.with(new Standing(
                current,
                current == null && review != null ? review.review() : null,
                !run.live() && run.status() != RunStatus.PASSED,
                publication != null && publication.of().equals(Ending.of(run)) ? publication.publication() : null,
                whyNot == null,
                whyNot,
                kind));
    }
}
