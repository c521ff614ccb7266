package dev.runboard.cli.words;

import dev.runboard.access.Person;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.model.Review;
import dev.runboard.model.Standing;
import dev.runboard.wire.ReviewList;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reviews in words. */
public final class ReviewWords {
    private ReviewWords() {}

    public static String all(ReviewList list) {
        return list.reviews().isEmpty()
                ? "It has no review.\n"
                : list.reviews().stream()
                        .map(review -> review.revision() + ". " + line(review) + "\n")
                        .collect(Collectors.joining());
    }

    public static String line(Review review) {
        String by = review.by() == null ? "" : ", by " + new Person(review.by(), review.selfGiven()).label();
        return SafeText.oneLine(RunWords.label(review.verdict()) + by + ", " + RunWords.time(review.at())
                + (review.note().isEmpty() ? "" : ": " + review.note()));
    }

    /** Empty for a run that needs none. */
    static String of(@Nullable Standing standing) {
        if (standing == null) {
            return "";
        }
        if (standing.review() != null) {
            return line(standing.review());
        }
        if (standing.lapsed() != null) {
            return "none since the run came back to life; before that, " + line(standing.lapsed());
        }
        return standing.reviewable() ? "none yet" : "";
    }
}
