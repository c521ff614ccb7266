package dev.runboard.trends;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.RunContents.Member;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.runs.Run;
import dev.runboard.runs.Runs;
import dev.runboard.runs.Suite;
import dev.runboard.store.IndexFolder;
import dev.runboard.store.Store;
import dev.runboard.triage.FlakyLedger;
import dev.runboard.triage.FlakyLedger.FlakyTest;
import dev.runboard.triage.TestKey;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.SuiteTrend;
import dev.runboard.wire.TestHistory;
import dev.runboard.wire.TrendSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The questions about many runs. An answer has every run that ended before it was asked for, or says how many it lacks. */
public final class Trends implements AutoCloseable {
    private record Asked(long version, int behind, Scope scope, int runsPerSuite, int limit) {}

    private record Kept(Asked asked, FlakyLedger ledger) {}

    private final Runs runs;
    private final ResultIndex index;
    private volatile @Nullable Kept lastLedger;

    public Trends(Runs runs, Store store) {
        this.runs = runs;
        index = new ResultIndex(runs, new IndexFolder(store, "results"));
    }

    public TestHistory history(Scope scope, TestQuery query) {
        if (query.run() == null || query.node() == null) {
            return index.answer((holdings, behind) -> TestHistories.of(holdings, behind, scope, query));
        }
        RunSummary run = runs.summary(query.run());
        Integer known = run.live() ? occurrenceIn(runs.get(run.id()), query.identity(), query.node()) : null;
        return index.answer(
                (holdings, behind) -> TestHistories.ofNode(holdings, behind, scope, query, Suite.of(run), known));
    }

    private static @Nullable Integer occurrenceIn(Run run, String identity, long node) {
        TestKey.Counter counter = new TestKey.Counter();
        for (TestCase test : run.rowsOf(run.findTests(0, identity::equals))) {
            TestKey key = counter.next(test);
            if (test.id() == node) {
                return key.occurrence();
            }
        }
        return null;
    }

    /** By run id, the variants in which each run has the test. A run that the index cannot speak for is left out. */
    public Map<String, List<Member>> occurrences(String identity, List<RunSummary> among) {
        return index.answer((holdings, behind) -> {
            Map<String, List<Member>> found = new HashMap<>();
            Set<Suite> suites = new HashSet<>();
            for (RunSummary run : among) {
                // The index has only the tests that have a result.
                if (!run.live() && run.counts().noResult() == 0 && holdings.hasRead(run)) {
                    found.put(run.id(), new ArrayList<>());
                    suites.add(Suite.of(run));
                }
            }
            for (Suite suite : suites) {
                for (Track track : holdings.find(suite, identity)) {
                    for (int row = 0; row < track.size(); row++) {
                        IndexedRun run = track.run(row);
                        List<Member> members = run == null ? null : found.get(run.id());
                        if (members != null) {
                            members.add(new Member(identity, track.key.variant()));
                        }
                    }
                }
            }
            return found;
        });
    }

    /** With no source, it is that of the latest full run. */
    public SuiteTrend trend(Scope scope, @Nullable TrendSource source, int mostRuns) {
        return index.answer((holdings, behind) -> SuiteTrends.of(holdings, scope, source, mostRuns));
    }

    /** Looks at the latest {@code runsPerSuite} finished runs of each suite in the scope. */
    public FlakyLedger flaky(Scope scope, int runsPerSuite, int limit) {
        Kept found = index.answer((holdings, behind) -> {
            if (scope.suite() != null
                    && holdings.suitesIn(scope).isEmpty()
                    && runs.live().stream().map(Suite::of).noneMatch(scope::has)) {
                throw scope.noSuite();
            }
            Asked asked = new Asked(holdings.version, behind, scope, runsPerSuite, limit);
            Kept last = lastLedger;
            return last != null && last.asked().equals(asked)
                    ? last
                    : new Kept(asked, FlakyTests.of(holdings, behind, scope, runsPerSuite, limit));
        });
        AtomicBoolean messagesLost = new AtomicBoolean();
        FlakyLedger ledger = withMessages(found.ledger(), runs, messagesLost);
        lastLedger = messagesLost.get() ? found : new Kept(found.asked(), ledger);
        return ledger.withTests(ledger.tests().stream()
                .map(test -> "".equals(test.message()) ? test.withMessage(null) : test)
                .toList());
    }

    /** The index has only the message of a test's latest failure, which need not be a flaky one. */
    private static FlakyLedger withMessages(FlakyLedger ledger, Runs runs, AtomicBoolean messagesLost) {
        Map<String, Map<Long, String>> messages = new HashMap<>();
        for (FlakyTest test : ledger.tests()) {
            if (test.message() == null) {
                messages.computeIfAbsent(test.lastRun(), run -> new HashMap<>()).put(test.lastNode(), "");
            }
        }
        messages.forEach((run, wanted) -> {
            try {
                runs.view(run)
                        .forEachTest(
                                FlakyTests::isLapse,
                                test -> wanted.computeIfPresent(test.id(), (id, none) -> FlakyTests.messageOf(test)));
            } catch (Refusal gone) {
                if (gone.isOutage()) {
                    messagesLost.set(true);
                }

                // The test is listed without its message.
            }
        });
        return ledger.withTests(ledger.tests().stream()
                .map(test -> test.message() != null
                        ? test
                        : test.withMessage(
                                requireNonNull(messages.get(test.lastRun())).get(test.lastNode())))
                .toList());
    }

    /** For the board's timer. It returns at once. */
    public void tend() {
        index.tend();
    }

    @Override
    public void close() {
        index.close();
    }
}
