package dev.runboard.trends;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Outcome;
import dev.runboard.model.TestCase;
import dev.runboard.runs.Suite;
import dev.runboard.triage.FailingTests;
import dev.runboard.triage.FlakyLedger;
import dev.runboard.triage.FlakyLedger.FlakyTest;
import dev.runboard.triage.TestKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which tests are flaky, in one pass over the segments that have a suite's latest runs. */
final class FlakyTests {
    private static final Comparator<FlakyTest> MOST_OFTEN_FIRST = Comparator.comparingInt(
                    (FlakyTest test) -> -test.passedOnRetry() - test.contradicted())
            .thenComparing(FlakyTest::suite)
            .thenComparing(FlakyTest::identity)
            .thenComparing(FlakyTest::name)
            .thenComparingInt(FlakyTest::occurrence);

    private final int limit;
    private final List<FlakyTest> first = new ArrayList<>();
    private final Set<String> looked = new HashSet<>();
    private final Map<String, Ground> grounds = new HashMap<>();
    private int total;

    private FlakyTests(int limit) {
        this.limit = limit;
    }

    /** A test's message is absent if the index has only that of a later failure, and empty if the failure had none. */
    static FlakyLedger of(Holdings holdings, int behind, Scope scope, int runsPerSuite, int limit) throws IOException {
        FlakyTests found = new FlakyTests(limit);
        for (Suite suite : holdings.suitesIn(scope)) {
            found.look(
                    holdings,
                    suite,
                    holdings.newestFirst(suite).stream()
                            .filter(scope::has)
                            .limit(runsPerSuite)
                            .toList());
        }
        found.trim();
        return new FlakyLedger(
                found.looked.size(),
                found.looked.size() - found.grounds.size(),
                behind,
                found.total,
                List.copyOf(found.first));
    }

    static boolean isLapse(Outcome outcome) {
        return outcome == Outcome.FAILED || outcome == Outcome.PASSED_ON_RETRY;
    }

    static String messageOf(TestCase test) {
        return requireNonNullElse(FailingTests.brief(test).message(), "");
    }

    private void look(Holdings holdings, Suite suite, List<IndexedRun> latest) throws IOException {
        Set<String> ids = new HashSet<>();
        for (IndexedRun run : latest) {
            ids.add(run.id());
            Optional.ofNullable(Ground.of(run.summary())).ifPresent(ground -> grounds.put(run.id(), ground));
        }
        looked.addAll(ids);
        if (latest.stream()
                .map(run -> run.summary().counts())
                .allMatch(counts -> counts.failed() + counts.passedOnRetry() == 0)) {
            return;
        }
        List<Cursor> cursors = holdings.segments.stream()
                .filter(segment -> segment.runs().stream().anyMatch(run -> ids.contains(run.id())))
                .map(segment -> Cursor.over(segment, suite))
                .toList();
        Cursor.merge(cursors, (place, tracks) -> {
            if (tracks.stream().anyMatch(track -> track.hasAny(FlakyTests::isLapse))) {
                tracks.stream()
                        .collect(Collectors.groupingBy(track -> track.key.withAnyValues()))
                        .values()
                        .forEach(own -> judge(suite, own));
            }
        });
    }

    private void judge(Suite suite, List<Track> tracks) {
        List<Result> results = new Results(tracks, run -> looked.contains(run.id())).take(Integer.MAX_VALUE);
        // Other values are another test, whose pass says nothing of this one.
        record Trial(TestKey key, @Nullable Ground ground) {}
        Function<Result, Trial> trialOf =
                result -> new Trial(result.key(), grounds.get(result.run().id()));
        Set<Trial> passed = results.stream()
                .filter(result -> result.outcome() == Outcome.PASSED || result.outcome() == Outcome.PASSED_ON_RETRY)
                .map(trialOf)
                .filter(trial -> trial.ground() != null)
                .collect(Collectors.toSet());
        List<Result> lapses = results.stream()
                .filter(result -> result.outcome() == Outcome.PASSED_ON_RETRY
                        || (result.outcome() == Outcome.FAILED && passed.contains(trialOf.apply(result))))
                .toList();
        if (lapses.isEmpty()) {
            return;
        }
        Result last = lapses.get(0);
        List<IndexedRun> contradicted = runsWith(Outcome.FAILED, lapses);
        total++;
        first.add(new FlakyTest(
                suite.name(),
                suite.repository(),
                last.key().identity(),
                last.key().variant(),
                last.key().occurrence(),
                Track.nameOf(tracks),
                runsWith(Outcome.PASSED_ON_RETRY, lapses).size(),
                contradicted.size(),
                contradicted.stream()
                        .flatMap(run -> Stream.ofNullable(run.summary().commit()))
                        .distinct()
                        .toList(),
                Tallies.of(results),
                last.run().id(),
                last.node(),
                tracks.stream()
                        .filter(track -> track.key.equals(last.key()))
                        .flatMap(track -> Stream.ofNullable(track.remark))
                        .filter(remark -> remark.run().id().equals(last.run().id()))
                        .map(Track.Remark::message)
                        .findAny()
                        .orElse(null)));
        if (first.size() > 2L * limit) {
            trim();
        }
    }

    private static List<IndexedRun> runsWith(Outcome outcome, List<Result> results) {
        Map<String, IndexedRun> runs = new LinkedHashMap<>();
        results.stream()
                .filter(result -> result.outcome() == outcome)
                .forEach(result -> runs.put(result.run().id(), result.run()));
        return List.copyOf(runs.values());
    }

    private void trim() {
        first.sort(MOST_OFTEN_FIRST);
        first.subList(Math.min(limit, first.size()), first.size()).clear();
    }
}
