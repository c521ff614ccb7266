package dev.runboard.wire;

import dev.runboard.model.Outcome;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a test ended in one run.
 *
 * @param node its id in the run's outline
 * @param millis of its last attempt, without a debugger's pauses; absent if it was skipped
 */
public record TestResult(
        RunMention run,
        long node,
        Outcome outcome,
        @Nullable Integer millis,
        @Nullable String variant,
        @Nullable Map<String, String> parameters) {}
