package dev.runboard.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A suite over time.
 *
 * @param source that of the points; {@code sources} are those that it has full runs of
 * @param points its latest full runs, oldest first
 * @param leftOut how many runs since the first of them were partial, or did not come to their end
 */
public record SuiteTrend(
        String suite,
        @Nullable String repository,
        @Nullable TrendSource source,
        List<TrendSource> sources,
        List<TrendPoint> points,
        int leftOut,
        TrendChoices choices) {}
