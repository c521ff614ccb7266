package dev.runboard.reducer;

import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.Counts;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunFailureKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tests of a run in their groups, with the counts kept at every level. */
final class TestTree {
    static final int MOST_TESTS = 500_000;

    /** Readers walk the tree by recursion, and an event costs its depth. */
    private static final int MOST_LEVELS = 100;

    final MessageBudget messages = new MessageBudget();

    private final ChangeIndex index;
    private final Map<String, GroupNode> roots = new LinkedHashMap<>();
    private final List<TestNode> tests = new PagedList<>();
    private final Set<TestNode> unfinished = new LinkedHashSet<>();
    private final Set<TestNode> failed = new LinkedHashSet<>();
    private final Tally tally = new Tally();

    /** One event can create several groups, so they count downwards instead of taking its sequence number. */
    private long lastGroupId;

    TestTree(ChangeIndex index) {
        this.index = index;
    }

    TestNode declare(PublisherState publisher, TestDeclared event, long seq) {
        GroupNode group = null;
        for (String name : levelsOf(event.path())) {
            Map<String, GroupNode> siblings = group == null ? roots : group.children;
            GroupNode child = siblings.get(name);
            if (child == null) {
                child = new GroupNode(--lastGroupId, group, name, seq);
                siblings.put(name, child);
            }
            group = child;
        }
        TestNode test = new TestNode(seq, group, publisher, event);
        tests.add(test);
        count(test, null, seq);
        index.touch(test, seq);
        return test;
    }

    boolean isFull() {
        return tests.size() >= MOST_TESTS;
    }

    private static List<String> levelsOf(List<String> path) {
        if (path.size() <= MOST_LEVELS) {
            return path;
        }
        List<String> levels = new ArrayList<>(path.subList(0, MOST_LEVELS - 1));
        levels.add(String.join(" / ", path.subList(MOST_LEVELS - 1, path.size())));
        return levels;
    }

    /** Takes in a change of the test's attempts, or of whether the run is live. */
    void update(TestNode test, boolean runIsLive, long seq) {
        if (test.unfinished()) {
            unfinished.add(test);
        } else {
            unfinished.remove(test);
        }
        Outcome before = test.outcome;
        test.outcome = test.decide(runIsLive);
        if (test.outcome != before) {
            if (before == Outcome.FAILED) {
                failed.remove(test);
            } else if (test.outcome == Outcome.FAILED) {
                failed.add(test);
            }
            count(test, before, seq);
        }
        index.touch(test, seq);
    }

    private void count(TestNode test, @Nullable Outcome before, long seq) {
        tally.move(before, test.outcome);
        for (GroupNode group = test.group; group != null; group = group.parent) {
            group.move(before, test.outcome);
            index.touch(group, seq);
        }
    }

    List<TestNode> unfinished() {
        return List.copyOf(unfinished);
    }

    List<TestNode> declared() {
        return tests;
    }

    /** In the order in which they failed. */
    Collection<TestNode> failed() {
        return failed;
    }

    Collection<GroupNode> roots() {
        return roots.values();
    }

    Counts counts() {
        return tally.counts();
    }

    @Nullable
    String firstFailure() {
        return failed.isEmpty() ? null : failed.iterator().next().headline();
    }

    @Nullable
    RunFailureKind firstFailureKind() {
        return failed.isEmpty() ? null : failed.iterator().next().failureKind();
    }

    @Nullable
    TestNode find(long id) {
        // They are in the order of their ids. A map would take as much of the heap as a test's own fields.
        int low = 0;
        int high = tests.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (tests.get(middle).id < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < tests.size() && tests.get(low).id == id ? tests.get(low) : null;
    }
}
