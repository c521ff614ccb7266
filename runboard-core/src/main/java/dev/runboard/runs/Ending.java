package dev.runboard.runs;

import dev.runboard.model.Counts;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import org.jspecify.annotations.Nullable;

/** Tells one ending of a run from another, as a late fork or a revived orphan makes it end again. */
public record Ending(RunStatus status, @Nullable Long at, Counts counts, int faults) {
    public static Ending of(RunSummary run) {
        return new Ending(run.status(), run.endedAt(), run.counts(), run.faults());
    }
}
