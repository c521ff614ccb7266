package dev.runboard.runners;

import dev.runboard.model.Fault;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.runs.RunView;
import dev.runboard.runs.Runs;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.RunnerTest;
import dev.runboard.wire.StartRequest;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tests of a run that is to be run again.
 *
 * @param part whether only one test or group of it is meant
 * @param tests all of them, or that part's; with {@code failedOnly}, only those that failed or have no result
 * @param faults with {@code failedOnly}, the names of what failed outside any test
 */
public record EarlierRun(
        RunSummary summary, boolean failedOnly, boolean part, List<TestCase> tests, List<String> faults) {
    /** Null if the request is not for a re-run. It refuses one that also chooses tests in another way. */
    public static @Nullable EarlierRun of(StartRequest wanted, Runs runs) {
        String id = wanted.rerun();
        boolean failedOnly = Boolean.TRUE.equals(wanted.failedOnly());
        if (id == null) {
            if (failedOnly) {
                throw Refusal.ofField(
                        "failedOnly", "\"failedOnly\" needs \"rerun\", the id of the run whose failures are meant.");
            }
            if (wanted.node() != null) {
                throw Refusal.ofField(
                        "node", "\"node\" needs \"rerun\", the id of the run whose test or group is meant.");
            }
            return null;
        }
        String other = Fields.firstGiven(
                wanted, "scenarios", "features", "all", "tags", "collection", "cases", "variant", "parameters");
        if (other != null) {
            throw Refusal.ofField(
                    other, "A re-run takes its tests from its run. Leave out \"" + other + "\" or \"rerun\".");
        }
        RunSummary summary = runs.summary(id);
        if (summary.live()) {
            throw new Refusal(Kind.CONFLICT, "Run " + id + " is not over. Wait for its end, or cancel it.");
        }
        Long node = wanted.node();
        return node == null
                ? read(summary, failedOnly, runs.view(id))
                : readPart(summary, failedOnly, node, runs.view(id));
    }

    private static EarlierRun read(RunSummary summary, boolean failedOnly, RunView view) {
        List<TestCase> tests = new ArrayList<>();
        view.forEachTest(outcome -> !failedOnly || isUnproven(outcome), tests::add);
        List<String> faults = !failedOnly || summary.faults() == 0
                ? List.of()
                : view.readChunk(0).entities().stream()
                        .flatMap(entity -> entity instanceof Fault fault ? Stream.of(fault.name()) : Stream.empty())
                        .toList();
        return new EarlierRun(summary, failedOnly, false, tests, faults);
    }

    private static EarlierRun readPart(RunSummary summary, boolean failedOnly, long node, RunView view) {
        List<TestCase> tests = new ArrayList<>();
        view.forEachChunk(chunk -> tests.addAll(chunk.testsOf(node)));
        if (tests.isEmpty()) {
            throw Refusal.ofField(
                    "node", "Run " + summary.id() + " has no test or group " + node + ". Its outline gives their ids.");
        }
        tests.removeIf(test -> failedOnly && !isUnproven(test.outcome()));
        return new EarlierRun(summary, failedOnly, true, tests, List.of());
    }

    private static boolean isUnproven(Outcome outcome) {
        return outcome == Outcome.FAILED || outcome == Outcome.NO_RESULT;
    }

    /** Whether every test of the run is meant. */
    public boolean entire() {
        return !failedOnly && !part;
    }

    /** Whether it stands for the whole suite, as that is now. */
    public boolean whole() {
        return entire() && !summary.partial();
    }

    /** The label of a re-run of so many failures. */
    public static String labelOfFailed(int count) {
        return "Re-run " + count + " failed";
    }

    public Refusal nothingToRun() {
        return new Refusal(
                Kind.CONFLICT,
                failedOnly
                        ? "No test of run " + summary.id()
                                + " failed or is without a result. Run all of it again instead."
                        : "Run " + summary.id() + " has no tests. Choose the tests to run.");
    }

    /** What to ask of a runner with these tests. Those that it no longer has are among them. */
    List<String> identitiesFor(Roster roster) {
        Set<String> identities = new LinkedHashSet<>();
        for (TestCase test : tests) {
            // After a row that never ended there may be others that never began.
            RunnerTest parent = test.outcome() == Outcome.NO_RESULT ? roster.find(test.identity()) : null;
            identities.add(parent == null ? test.identity() : parent.identity());
        }
        Set<String> containers = Set.copyOf(faults);
        faults.stream().filter(roster::has).forEach(identities::add);
        if (!containers.isEmpty()) {
            roster.tests().stream()
                    .map(RunnerTest::identity)
                    .filter(identity -> liesIn(identity, containers))
                    .forEach(identities::add);
        }
        return List.copyOf(identities);
    }

    /** A container is a class, which may have nested ones, or a feature. */
    private static boolean liesIn(String identity, Set<String> containers) {
        return IntStream.range(0, identity.length())
                .filter(end -> "#$/".indexOf(identity.charAt(end)) >= 0)
                .anyMatch(end -> containers.contains(identity.substring(0, end)));
    }
}
