package dev.runboard.trends;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Outcome;
import dev.runboard.wire.ResultTally;
import dev.runboard.wire.VariantRank;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Pass rates and typical durations. A pass on retry is never a clean pass, and a skipped test has not run. */
final class Tallies {
    private static final Comparator<VariantRank> BEST_FIRST = Comparator.comparing(
                    (VariantRank rank) -> rank.tally().passRate(),
                    Comparator.nullsLast(Comparator.<Double>reverseOrder()))
            .thenComparing(
                    rank -> rank.tally().medianMillis(), Comparator.nullsLast(Comparator.<Integer>naturalOrder()))
            .thenComparing(rank -> requireNonNullElse(rank.variant(), ""));

    private Tallies() {}

    static @Nullable Double passRate(int passed, int passedOnRetry, int failed) {
        int ran = passed + passedOnRetry + failed;
        return ran == 0 ? null : Double.valueOf((double) passed / ran);
    }

    static ResultTally of(List<Result> results) {
        Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
        int[] millis = new int[results.size()];
        int timed = 0;
        int runs = 0;
        String last = null;
        for (Result result : results) {
            counts.merge(result.outcome(), 1, Integer::sum);
            // A failure ends early, or at a time limit, and says little of how long the test takes.
            if (result.outcome() == Outcome.PASSED || result.outcome() == Outcome.PASSED_ON_RETRY) {
                millis[timed++] = result.millis();
            }
            if (result.outcome() != Outcome.SKIPPED && !result.run().id().equals(last)) {
                last = result.run().id();
                runs++;
            }
        }
        Arrays.sort(millis, 0, timed);
        int passed = counts.getOrDefault(Outcome.PASSED, 0);
        int passedOnRetry = counts.getOrDefault(Outcome.PASSED_ON_RETRY, 0);
        int failed = counts.getOrDefault(Outcome.FAILED, 0);
        return new ResultTally(
                runs,
                passed,
                passedOnRetry,
                failed,
                counts.getOrDefault(Outcome.SKIPPED, 0),
                passRate(passed, passedOnRetry, failed),
                timed == 0 ? null : Integer.valueOf(millis[timed / 2]));
    }

    /** By pass rate, then by duration, each over its own latest results. Empty for a test with no variants. */
    static List<VariantRank> rank(List<Track> tracks, Scope scope, int window) {
        if (tracks.stream().allMatch(track -> track.key.variant() == null)) {
            return List.of();
        }
        List<VariantRank> ranks = new ArrayList<>();
        tracks.stream()
                .collect(Collectors.groupingBy(track -> Optional.ofNullable(track.key.variant())))
                .forEach((variant, own) -> {
                    List<Result> latest = new Results(own, scope::has).take(window);
                    if (!latest.isEmpty()) {
                        ranks.add(new VariantRank(variant.orElse(null), of(latest)));
                    }
                });
        ranks.sort(BEST_FIRST);
        return ranks;
    }
}
