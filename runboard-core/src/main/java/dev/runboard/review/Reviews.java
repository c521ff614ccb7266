package dev.runboard.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.access.Person;
import dev.runboard.model.Review;
import dev.runboard.model.RunSummary;
import dev.runboard.notification.Bulletins;
import dev.runboard.runs.Runs;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.ReviewList;
import dev.runboard.wire.ReviewRequest;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes reviews. A new one must name the one before it, and none is ever overwritten. */
public final class Reviews {
    private static final int LONGEST_NOTE = 2000;
    private static final int MOST_PER_RUN = 100;

    private final Runs runs;
    private final Bulletins bulletins;
    private final Clock clock;

    public Reviews(Runs runs, Bulletins bulletins, Clock clock) {
        this.runs = runs;
        this.bulletins = bulletins;
        this.clock = clock;
    }

    public ReviewList of(String id) {
        return new ReviewList(runs.decisions().reviewsOf(runs.summary(id)));
    }

    /**
     * Returns the run with its new review, or throws a {@link StaleReview} or a {@link Refusal}.
     *
     * @param known who the host or the sign-in says that the caller is
     */
    public RunSummary add(String id, ReviewRequest wanted, @Nullable Person known) {
        Person person = known == null ? Person.named(wanted.name()) : known;
        boolean selfGiven = person != null && person.selfGiven();
        String by = person == null ? null : selfGiven ? runs.mask(id, person.name()) : person.name();
        String note = runs.mask(id, noteOf(wanted));
        int seen = requireNonNullElse(wanted.revision(), 0);
        if (seen < 0) {
            throw Refusal.ofField("revision", "The revision is " + seen + ". Use the latest review's, or 0 for none.");
        }
        RunSummary reviewed = runs.decisions().review(id, (run, earlier) -> {
            requireReviewable(run, wanted.endedAt());
            return new Review(wanted.verdict(), note, by, selfGiven, clock.millis(), nextRevision(id, earlier, seen));
        });
        bulletins.reviewed(reviewed);
        return reviewed;
    }

    private static String noteOf(ReviewRequest wanted) {
        String note =
                requireNonNullElse(wanted.note(), "").replace("\r\n", "\n").strip();
        if (note.length() > LONGEST_NOTE) {
            throw Refusal.ofField(
                    "note",
                    "The note has " + note.length() + " characters. Use at most " + LONGEST_NOTE
                            + ", and give the address of anything longer.");
        }
        return note;
    }

    private static void requireReviewable(RunSummary run, @Nullable Long endedAt) {
        if (!requireNonNull(run.standing()).reviewable()) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "Run " + run.id()
                            + (run.live()
                                    ? " is live. Review it once it has ended."
                                    : " passed. Only a run that did not pass takes a review."));
        }
        if (endedAt != null && !endedAt.equals(run.endedAt())) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "Run " + run.id() + " has come back to life and ended again since you saw it."
                            + " Look at it once more, and send the review again.");
        }
    }

    private static int nextRevision(String id, List<Review> earlier, int seen) {
        if (earlier.isEmpty()) {
            return 1;
        }
        Review latest = earlier.get(earlier.size() - 1);
        if (earlier.size() >= MOST_PER_RUN) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "Run " + id + " has " + MOST_PER_RUN
                            + " reviews, and takes no more. Run it again, and review that.");
        }
        if (latest.revision() != seen) {
            throw new StaleReview(id, latest, seen);
        }
        return latest.revision() + 1;
    }
}
