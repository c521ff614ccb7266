package dev.runboard.triage;

import dev.runboard.wire.ResultTally;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tests whose result changed while their code did not, the most often first.
 *
 * @param runs how many runs were looked at
 * @param unknownCode how many of them tested code that cannot be told, and so were compared with no other
 * @param indexing how many stored runs have not been read yet
 * @param total how many tests are flaky; {@code tests} has the first of them
 */
public record FlakyLedger(int runs, int unknownCode, int indexing, int total, List<FlakyTest> tests) {

    /**
     * One test, or one variant of it, of one suite.
     *
     * @param passedOnRetry in how many runs it did
     * @param contradicted in how many runs it failed on code that it also passed on
     * @param commits those of these runs, where they have one
     * @param tally its results in the runs that were looked at
     * @param lastRun the latest run in which it failed in either way; {@code lastNode} and {@code message} are from there
     */
    public record FlakyTest(
            String suite,
            @Nullable String repository,
            String identity,
            @Nullable String variant,
            int occurrence,
            String name,
            int passedOnRetry,
            int contradicted,
            List<String> commits,
            ResultTally tally,
            String lastRun,
            long lastNode,
            @Nullable String message) {

        public FlakyTest withMessage(@Nullable String found) {
            return new FlakyTest(
                    suite,
                    repository,
                    identity,
                    variant,
                    occurrence,
                    name,
                    passedOnRetry,
                    contradicted,
                    commits,
                    tally,
                    lastRun,
                    lastNode,
                    found);
        }
    }

    public FlakyLedger withTests(List<FlakyTest> others) {
        return new FlakyLedger(runs, unknownCode, indexing, total, others);
    }
}
