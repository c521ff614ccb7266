package dev.runboard.compare;

import static java.util.Objects.requireNonNull;

import dev.runboard.causes.Cause;
import dev.runboard.causes.CauseGroups;
import dev.runboard.compare.Match.Result;
import dev.runboard.model.Outcome;
import dev.runboard.model.TestCase;
import dev.runboard.triage.TestKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Pairs a run's tests and faults with those of earlier runs, the latest first. Each earlier run answers only for what
 * the later ones left open.
 */
final class Matching {
    final RunRows head;
    final CauseGroups causes = new CauseGroups();

    /** The head's faults and tests in the order declared, then what only earlier runs have. */
    final List<Match> matches = new ArrayList<>();

    final List<RunRows> earlier = new ArrayList<>();

    private final Map<TestKey, Match> openTests = new HashMap<>();
    private final Map<TestKey, Match> openFaults = new HashMap<>();
    private final Set<TestKey> seenTests = new HashSet<>();
    private final Set<TestKey> seenFaults = new HashSet<>();

    Matching(RunRows head) {
        this.head = head;
        head.faults().forEach((key, fault) -> openFaults.put(key, add(key, fault, true, "")));
        seenFaults.addAll(openFaults.keySet());
        head.forEachTest((key, test, module) -> openTests.put(key, add(key, test, false, module)));
        seenTests.addAll(openTests.keySet());
    }

    private Match add(TestKey key, TestCase test, boolean fault, String module) {
        Cause cause = test.outcome() == Outcome.FAILED ? causes.add(test) : null;
        Match match = new Match(key, fault, module, Result.of(head, test, cause));
        matches.add(match);
        return match;
    }

    /** Whether a run from further back could tell more. */
    boolean isOpen() {
        return earlier.isEmpty() || !openTests.isEmpty() || !openFaults.isEmpty();
    }

    /** Whether a test or fault of the head has no earlier result at all, not even a skip. */
    boolean lacksResults() {
        return !openFaults.isEmpty() || openTests.values().stream().anyMatch(match -> !match.wasSkipped());
    }

    void with(RunRows run) {
        boolean base = earlier.isEmpty();
        earlier.add(run);
        matchFaults(run, base);
        Set<String> faulty = openFaults.keySet().stream().map(TestKey::identity).collect(Collectors.toSet());
        Set<String> sound = new HashSet<>();
        run.forEachTest((key, test, module) -> {
            Match match = openTests.get(key);
            if (match != null) {
                if (settles(run, test, match)) {
                    openTests.remove(key);
                }
            } else if (!seenTests.contains(key) && !head.reach.hasRowsFor(key.identity(), Result.of(run, test, null))) {
                boolean gone = head.reach.wouldHave(key.identity(), module, run.summary);
                if (base || (gone && !wentEarlier(key, module, run))) {
                    seenTests.add(key);
                    onlyIn(run, key, test, false).absent = gone;
                }
            }
            if (!faulty.isEmpty() && Result.of(run, test, null).ran()) {
                sound.addAll(Reach.around(key.identity(), faulty));
            }
        });
        openTests.entrySet().removeIf(open -> isSettled(open.getKey(), open.getValue(), run));
        openFaults.entrySet().removeIf(open -> {
            String name = open.getKey().identity();
            open.getValue().absent = sound.contains(name)
                    || run.reach.wouldHave(name, "", head.summary)
                    || (!Reach.isContainer(name) && run.reach.wouldHaveAnyFault());
            return open.getValue().absent;
        });
    }

    /** A skip mends nothing, so a test that runs again is held against a failure from before it was skipped. */
    private boolean settles(RunRows run, TestCase test, Match match) {
        Result before = resultOf(run, test, match);
        if (!match.wasSkipped() || test.outcome() == Outcome.FAILED) {
            match.base = before;
        }
        match.declaredIn = run;
        return before.ran()
                || (test.outcome() == Outcome.SKIPPED
                        && !requireNonNull(match.head).ran());
    }

    private boolean wentEarlier(TestKey key, String module, RunRows run) {
        return earlier.stream()
                .anyMatch(later -> later != run && later.reach.wouldHave(key.identity(), module, run.summary));
    }

    /** Nobody looks further back for a test that has no result now either. */
    private boolean isSettled(TestKey key, Match match, RunRows run) {
        if (run.reach.hasRowsFor(key.identity(), requireNonNull(match.head))) {
            return true;
        }
        if (match.declaredIn != run && run.reach.wouldHave(key.identity(), match.module, head.summary)) {
            if (match.wasSkipped()) {
                return true;
            }
            match.absent = true;
            match.base = null;
        }
        return match.absent || requireNonNull(match.head).outcome() == Outcome.NO_RESULT;
    }

    /** A class's fault is fixed only if tests of that class have run since. */
    private void matchFaults(RunRows run, boolean base) {
        Set<String> names =
                run.faults().keySet().stream().map(TestKey::identity).collect(Collectors.toSet());
        Set<String> ranSince = new HashSet<>();
        if (!names.isEmpty()) {
            openTests.forEach((key, match) -> {
                if (requireNonNull(match.head).ran()) {
                    ranSince.addAll(Reach.around(key.identity(), names));
                }
            });
        }
        run.faults().forEach((key, fault) -> {
            Match match = openFaults.remove(key);
            boolean fixed = ranSince.contains(key.identity())
                    || (base && !Reach.isContainer(key.identity()) && head.reach.wouldHaveAnyFault());
            if (match != null) {
                match.base = resultOf(run, fault, match);
            } else if (seenFaults.add(key) && (base || fixed)) {
                onlyIn(run, key, fault, true).absent = fixed;
            }
        });
    }

    private Result resultOf(RunRows run, TestCase test, Match match) {
        boolean failsInBoth =
                test.outcome() == Outcome.FAILED && requireNonNull(match.head).outcome() == Outcome.FAILED;
        return Result.of(run, test, failsInBoth ? causes.causeOf(test) : null);
    }

    private Match onlyIn(RunRows run, TestKey key, TestCase test, boolean fault) {
        Match match = new Match(key, fault, "", null);
        match.base = Result.of(run, test, null);
        matches.add(match);
        return match;
    }
}
