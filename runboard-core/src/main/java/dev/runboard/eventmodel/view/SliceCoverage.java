package dev.runboard.eventmodel.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one run says of a slice.
 *
 * @param runnable the catalog ids that "Run this slice" starts
 * @param whyNotRunnable why that is none or only some of them, and what to do
 */
public record SliceCoverage(
        String name,
        SliceState state,
        List<SpecificationResult> specifications,
        List<String> runnable,
        @Nullable String whyNotRunnable) {}
