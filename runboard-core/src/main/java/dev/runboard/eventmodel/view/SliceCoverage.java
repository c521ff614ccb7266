package dev.runboard.eventmodel.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one run says of a slice.
 *
 * @param omitted how many more specifications it has than are listed; its state counts them too
 * @param runnable the catalog ids that "Run this slice" starts
 * @param runners the resident runners that have others of its specifications; each is a run of its own
 * @param whyNotRunnable why that is none or only some of them, and what to do
 * @param command the command line that starts a runner, where that is the remedy
 */
public record SliceCoverage(
        String name,
        SliceState state,
        List<SpecificationResult> specifications,
        @Nullable Integer omitted,
        List<String> runnable,
        List<SliceRunner> runners,
        @Nullable String whyNotRunnable,
        @Nullable String command) {}
