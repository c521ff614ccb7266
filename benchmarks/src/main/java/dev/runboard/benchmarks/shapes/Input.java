package dev.runboard.benchmarks.shapes;

import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.suites.SuiteShape;
import java.nio.file.Path;

/**
 * One shape at one size.
 *
 * @param results those of its run 0
 * @param folder has them as a build leaves them, under "results"
 */
record Input(SuiteShape shape, int scale, SeededResults results, Path folder) {
    /** Each round has a run of its own on the board, so that no answer is a kept one. */
    String run(int round) {
        return results.suite() + "-" + round;
    }

    SeededResults.Result heavyTest() {
        return results.failures().get(results.failures().size() - 1);
    }
}
