package dev.runboard.trends;

import dev.runboard.wire.TrendChoices;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a reader can narrow an answer to. */
final class Facets {
    private Facets() {}

    /** What these runs have, and what has been chosen. */
    static TrendChoices of(List<IndexedRun> runs, Scope chosen) {
        return new TrendChoices(
                valuesOf(runs, IndexedRun::branch, chosen.branch()),
                valuesOf(runs, run -> run.summary().environment(), chosen.environment()));
    }

    private static List<String> valuesOf(
            List<IndexedRun> runs, Function<IndexedRun, @Nullable String> field, @Nullable String chosen) {
        Set<String> values = new TreeSet<>();
        if (chosen != null) {
            values.add(chosen);
        }
        for (IndexedRun run : runs) {
            String value = field.apply(run);
            if (value != null) {
                values.add(value);
            }
        }
        return List.copyOf(values);
    }
}
