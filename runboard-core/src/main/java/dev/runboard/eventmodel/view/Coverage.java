package dev.runboard.eventmodel.view;

import dev.runboard.model.RunSummary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one run says of every slice of a model.
 *
 * @param run absent if no run could prove this model
 * @param runs those that the reader can choose, newest first
 */
public record Coverage(
        String model,
        @Nullable RunSummary run,
        List<RunSummary> runs,
        SliceCounts counts,
        List<SliceCoverage> slices) {}
