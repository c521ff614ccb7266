package dev.runboard.triage;

import dev.runboard.model.RunSummary;
import dev.runboard.runs.Runs;
import dev.runboard.runs.Suite;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The tests whose result changed while their code did not, the most often first.
 *
 * @param runs how many runs were looked at
 * @param total how many tests are flaky; {@code tests} has the first of them
 */
public record FlakyLedger(int runs, int total, List<FlakyTest> tests) {

    /**
     * One test, or one variant of it, of one suite.
     *
     * @param passedOnRetry in how many runs it did
     * @param commits those on which it failed in one run and passed in another
     * @param lastRun the latest run in which it failed in either way; {@code message} is from there
     */
    public record FlakyTest(
            String suite,
            @Nullable String repository,
            String identity,
            @Nullable String variant,
            String name,
            int passedOnRetry,
            List<String> commits,
            String lastRun,
            @Nullable String message) {}

    /** Looks at the latest {@code runsPerSuite} finished runs of each suite with this name, or of every suite. */
    public static FlakyLedger of(Runs runs, @Nullable String suite, int runsPerSuite, int limit) {
        Map<Suite, List<RunSummary>> suites = runs
                .search("", run -> !run.live() && (suite == null || run.suite().equals(suite)), 0, Integer.MAX_VALUE)
                .runs()
                .stream()
                .collect(Collectors.groupingBy(Suite::of));
        int seen = 0;
        List<FlakyTest> tests = new ArrayList<>();
        for (Map.Entry<Suite, List<RunSummary>> each : suites.entrySet()) {
            List<RunSummary> latest =
                    each.getValue().stream().limit(runsPerSuite).toList();
            seen += latest.size();
            tests.addAll(new SuiteHistory(runs, each.getKey(), latest).flakyTests());
        }
        tests.sort(Comparator.comparingInt((FlakyTest test) ->
                        -test.passedOnRetry() - test.commits().size())
                .thenComparing(FlakyTest::suite)
                .thenComparing(FlakyTest::identity)
                .thenComparing(FlakyTest::name));
        return new FlakyLedger(seen, tests.size(), tests.stream().limit(limit).toList());
    }
}
