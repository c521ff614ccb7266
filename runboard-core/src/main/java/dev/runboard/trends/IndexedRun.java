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
 * @param at when it started, which places it in a history
 * @param stamp changes when a run that had ended is revived and ends again
 */
record IndexedRun(
        RunSummary summary, Suite suite, long at, @Nullable String branch, long stamp) {
    static final Comparator<IndexedRun> NEWEST_FIRST = (one, other) ->
            one.at != other.at ? Long.compare(other.at, one.at) : other.id().compareTo(one.id());

    static IndexedRun of(RunSummary run) {
        return new IndexedRun(
                run,
                Suite.of(run),
                requireNonNullElse(run.startedAt(), run.openedAt()),
                run.checkout() == null ? null : run.checkout().branch(),
                stampOf(run));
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

    /** The release's commit, or else the checkout's. */
    @Nullable
    String commit() {
        String built = summary.release() == null ? null : summary.release().commit();
        return built != null || summary.checkout() == null
                ? built
                : summary.checkout().commit();
    }

    RunMention mention() {
        Checkout checkout = summary.checkout();
        return new RunMention(
                id(), at, branch, commit(), checkout != null && checkout.uncommitted(), summary.environment());
    }
}
