package dev.runboard.trends;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Counts;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Suite;
import dev.runboard.wire.SuiteTrend;
import dev.runboard.wire.TrendPoint;
import dev.runboard.wire.TrendSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A suite's latest full runs, from their summaries. */
final class SuiteTrends {
    private static final int RUNS_FOR_CHOICES = 500;

    private SuiteTrends() {}

    /** An application's catalog and its build's tests can share a name, and one line must not leap between the two. */
    static SuiteTrend of(Holdings holdings, Scope scope, @Nullable TrendSource wanted, int most) {
        List<Suite> fitting = holdings.suitesIn(scope);
        if (fitting.isEmpty()) {
            throw scope.noSuite();
        }
        Suite suite = scope.choose(fitting);
        TrendSource source = wanted;
        Set<TrendSource> sources = EnumSet.noneOf(TrendSource.class);
        Deque<TrendPoint> points = new ArrayDeque<>();
        List<IndexedRun> seen = new ArrayList<>();
        int leftOut = 0;
        for (IndexedRun run : holdings.newestFirst(suite)) {
            if (seen.size() < RUNS_FOR_CHOICES) {
                seen.add(run);
            } else if (points.size() >= most) {
                break;
            }
            if (!scope.has(run)) {
                continue;
            }
            if (!Suite.isFull(run.summary())) {
                leftOut += points.size() < most ? 1 : 0;
                continue;
            }
            TrendSource own = run.summary().catalogued() ? TrendSource.APPLICATION : TrendSource.BUILD;
            sources.add(own);
            source = source == null ? own : source;
            if (own == source && points.size() < most) {
                points.addFirst(pointOf(run));
            }
        }
        return new SuiteTrend(
                suite.name(),
                suite.repository(),
                source,
                List.copyOf(sources),
                List.copyOf(points),
                leftOut,
                Facets.of(seen, scope));
    }

    private static TrendPoint pointOf(IndexedRun run) {
        RunSummary summary = run.summary();
        Counts counts = summary.counts();
        return new TrendPoint(
                run.mention(),
                summary.status(),
                counts,
                Tallies.passRate(counts.passed(), counts.passedOnRetry(), counts.failed()),
                requireNonNullElse(summary.millis(), 0L));
    }
}
