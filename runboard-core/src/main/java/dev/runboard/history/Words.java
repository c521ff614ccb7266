package dev.runboard.history;

import dev.runboard.model.Origin;
import dev.runboard.model.Review;
import dev.runboard.model.RunSummary;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words of a search, and those of a run that it is looked for in. */
final class Words {
    private static final Pattern SPACE = Pattern.compile("\\s+");

    private Words() {}

    static Set<String> of(String text) {
        Set<String> words = new LinkedHashSet<>(List.of(SPACE.split(text.toLowerCase(Locale.ROOT), -1)));
        words.remove("");
        return words;
    }

    /** All but its id. */
    static Set<String> of(RunSummary run) {
        Origin origin = run.origin();
        Review review = run.standing() == null ? null : run.standing().review();
        Stream<@Nullable String> others = Stream.of(
                run.checkout() == null ? null : run.checkout().commit(),
                run.release() == null ? null : run.release().commit(),
                run.firstFailure(),
                run.reason(),
                origin == null ? null : origin.label(),
                origin == null ? null : origin.user(),
                review == null ? null : review.note(),
                review == null ? null : review.by());
        return of(Stream.concat(Stream.of(Facet.values()).map(facet -> facet.valueOf(run)), others)
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" ")));
    }
}
