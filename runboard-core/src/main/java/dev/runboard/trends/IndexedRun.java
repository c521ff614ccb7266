package dev.runboard.trends;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Checkout;
import dev.runboard.model.Counts;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Suite;
import dev.runboard.wire.RunMention;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A finished run, with what the index asks of it often.
 *
 * @param stamp changes when a run that had ended is revived and ends again
 */
record IndexedRun(RunSummary summary, Suite suite, long stamp) {
    static final Comparator<IndexedRun> NEWEST_FIRST = Comparator.comparing(IndexedRun::summary, Suite.LATEST_FIRST);

    static IndexedRun of(RunSummary run) {
        return new IndexedRun(run, Suite.of(run), stampOf(run));
    }

    static long stampOf(RunSummary run) {
        Counts counts = run.counts();
        long stamp = requireNonNullElse(run.endedAt(), 0L) * 31 + run.openedAt();
        for (int count :
                new int[] {counts.total(), counts.passed(), counts.passedOnRetry(), counts.failed(), counts.skipped()
                }) {
            stamp = stamp * 1_000_003 + count;
        }
        return stamp;
    }

    String id() {
        return summary.id();
    }

    @Nullable
    String branch() {
        return summary.branch();
    }

    RunMention mention() {
        Checkout checkout = summary.checkout();
        return new RunMention(
                id(),
                summary.ranAt(),
                branch(),
                summary.commit(),
                checkout != null && checkout.uncommitted(),
                summary.environment());
    }
}
