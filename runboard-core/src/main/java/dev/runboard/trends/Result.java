package dev.runboard.trends;

import dev.runboard.model.Outcome;
import dev.runboard.triage.TestKey;
import dev.runboard.wire.TestResult;
import java.util.Comparator;

/**
 * How one test ended in one run.
 *
 * @param node its id in the run's outline
 * @param millis of its last attempt, without a debugger's pauses
 */
record Result(IndexedRun run, TestKey key, long node, Outcome outcome, int millis) {
    static final Comparator<Result> NEWEST_FIRST =
            Comparator.comparing(Result::run, IndexedRun.NEWEST_FIRST).thenComparingLong(Result::node);

    TestResult shown() {
        return new TestResult(
                run.mention(),
                node,
                outcome,
                outcome == Outcome.SKIPPED ? null : Integer.valueOf(millis),
                key.variant(),
                key.parameters());
    }
}
