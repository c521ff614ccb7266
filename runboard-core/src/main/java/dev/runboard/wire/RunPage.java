package dev.runboard.wire;

import dev.runboard.model.RunSummary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page of the stored runs that match a query.
 *
 * @param lists how many runs each list has under the same filters
 * @param hidden how many more there would be without {@code current}; absent where that was not applied
 * @param lastOffset where the last page begins; present if the page asked for is past the end
 * @param note why there are no runs, where a count of zero would not explain it
 */
public record RunPage(
        int total,
        List<RunSummary> runs,
        ListCounts lists,
        @Nullable Integer hidden,
        @Nullable Integer lastOffset,
        @Nullable String note) {}
