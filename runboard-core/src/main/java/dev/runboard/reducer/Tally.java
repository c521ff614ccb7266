package dev.runboard.reducer;

import dev.runboard.model.Counts;
import dev.runboard.model.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tests by outcome. */
final class Tally {
    /** A set of tests shows the first of these that any of them has. */
    private static final List<Outcome> PRECEDENCE =
            List.of(Outcome.FAILED, Outcome.RUNNING, Outcome.NO_RESULT, Outcome.PASSED_ON_RETRY, Outcome.PASSED);

    private static final int OUTCOMES = Outcome.values().length;

    private final int[] byOutcome = new int[OUTCOMES];
    private int total;

    @SuppressWarnings("EnumOrdinal") // the ordinal only indexes this array, and is never stored
    void move(@Nullable Outcome from, Outcome to) {
        if (from == null) {
            total++;
        } else {
            byOutcome[from.ordinal()]--;
        }
        byOutcome[to.ordinal()]++;
    }

    Outcome outcome() {
        return PRECEDENCE.stream()
                .filter(outcome -> count(outcome) > 0)
                .findFirst()
                .orElse(Outcome.SKIPPED);
    }

    Counts counts() {
        return new Counts(
                total,
                count(Outcome.PASSED),
                count(Outcome.PASSED_ON_RETRY),
                count(Outcome.FAILED),
                count(Outcome.SKIPPED),
                count(Outcome.RUNNING),
                count(Outcome.NO_RESULT));
    }

    @SuppressWarnings("EnumOrdinal")
    private int count(Outcome outcome) {
        return byOutcome[outcome.ordinal()];
    }
}
