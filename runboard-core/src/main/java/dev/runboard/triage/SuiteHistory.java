package dev.runboard.triage;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.runs.Runs;
import dev.runboard.runs.Suite;
import dev.runboard.triage.FlakyLedger.FlakyTest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which tests of a suite are flaky. A run whose summary rules it out is never opened. */
final class SuiteHistory {
    /** Runs are compared only if they tested the same code in the same place. */
    private record Ground(String commit, @Nullable String environment, boolean catalogued) {
        static @Nullable Ground of(RunSummary run) {
            String built = run.release() == null ? null : run.release().commit();
            String commit = built != null || run.checkout() == null
                    ? built
                    : run.checkout().commit();
            return commit == null ? null : new Ground(commit, run.environment(), run.catalogued());
        }
    }

    /** A failure that did not last. It has a commit if it took another run to pass. */
    private record Lapse(
            RunSummary run, TestCase test, @Nullable String commit) {}

    private final Runs runs;
    private final Suite suite;
    private final List<RunSummary> newestFirst;
    private final Map<TestKey, List<Lapse>> lapses = new HashMap<>();

    SuiteHistory(Runs runs, Suite suite, List<RunSummary> newestFirst) {
        this.runs = runs;
        this.suite = suite;
        this.newestFirst = newestFirst;
    }

    List<FlakyTest> flakyTests() {
        Map<Ground, List<RunSummary>> comparable = new LinkedHashMap<>();
        for (RunSummary run : newestFirst) {
            if (run.counts().passedOnRetry() > 0) {
                open(run).passedOnRetry().forEach(test -> note(new Lapse(run, test, null)));
            }
            Ground ground = Ground.of(run);
            if (ground != null) {
                comparable.computeIfAbsent(ground, key -> new ArrayList<>()).add(run);
            }
        }
        comparable.forEach((ground, group) -> {
            if (group.size() > 1) {
                compare(ground.commit(), group);
            }
        });
        return lapses.values().stream().map(this::entry).toList();
    }

    private void compare(String commit, List<RunSummary> group) {
        Map<TestKey, Lapse> suspects = new HashMap<>();
        Map<String, Set<TestKey>> failedIn = new HashMap<>();
        for (RunSummary run : group) {
            for (TestCase test :
                    run.counts().failed() == 0 ? List.<TestCase>of() : open(run).failed(Integer.MAX_VALUE)) {
                suspects.putIfAbsent(TestKey.of(test), new Lapse(run, test, commit));
                failedIn.computeIfAbsent(run.id(), id -> new HashSet<>()).add(TestKey.of(test));
            }
        }
        for (RunSummary run : group) {
            // Two tests of one run may share an identity, and the one that passed does not speak for the other.
            Set<TestKey> open = new HashSet<>(suspects.keySet());
            open.removeAll(failedIn.getOrDefault(run.id(), Set.of()));
            if (!open.isEmpty()) {
                open(run).passedAmong(open).forEach(key -> note(requireNonNull(suspects.remove(key))));
            }
        }
    }

    private RunOutline open(RunSummary run) {
        return new RunOutline(runs.view(run.id()));
    }

    private void note(Lapse lapse) {
        lapses.computeIfAbsent(TestKey.of(lapse.test()).withAnyValues(), key -> new ArrayList<>())
                .add(lapse);
    }

    private FlakyTest entry(List<Lapse> ofOneTest) {
        Lapse last = Collections.min(ofOneTest, Comparator.comparingInt(lapse -> newestFirst.indexOf(lapse.run())));
        return new FlakyTest(
                suite.name(),
                suite.repository(),
                last.test().identity(),
                last.test().variant(),
                last.test().name(),
                (int) ofOneTest.stream()
                        .filter(lapse -> lapse.commit() == null)
                        .map(Lapse::run)
                        .distinct()
                        .count(),
                ofOneTest.stream()
                        .flatMap(lapse -> Stream.ofNullable(lapse.commit()))
                        .distinct()
                        .toList(),
                last.run().id(),
                FailingTests.brief(last.test()).message());
    }
}
