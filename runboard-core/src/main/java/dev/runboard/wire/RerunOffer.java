package dev.runboard.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who could run a run's tests again.
 *
 * @param catalog this application can, with no runner
 * @param runners those of its suite that can be launched, the best first: of the same checkout, then idle
 * @param whyNot why nobody can, and what to do
 * @param command the command line that starts a runner, where that is the remedy
 * @param failed how many tests "Re-run failed" would take: those that failed or have no result; a failure outside any
 *     test counts as one where there is no other
 */
public record RerunOffer(
        boolean catalog,
        List<RunnerEntry> runners,
        @Nullable String whyNot,
        @Nullable String command,
        int failed,
        @Nullable RunMarks marks) {}
