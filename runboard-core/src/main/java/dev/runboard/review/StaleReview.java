package dev.runboard.review;

import dev.runboard.model.Review;

/** A review that was not stored, because somebody else's came first. */
public final class StaleReview extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Review latest;

    StaleReview(String run, Review latest, int seen) {
        super(
                "Run " + run + " has a review" + (latest.by() == null ? "" : " by " + latest.by()) + " at revision "
                        + latest.revision() + ", and yours follows " + (seen == 0 ? "none" : "revision " + seen)
                        + ". Read it, and to replace it send yours with revision " + latest.revision() + ".",
                null,
                false,
                false);
        this.latest = latest;
    }

    public Review latest() {
        return latest;
    }
}
