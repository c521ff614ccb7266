package dev.runboard.reducer;

import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.Counts;
import dev.runboard.model.Outcome;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tests of a run in their groups, with the counts kept at every level. */
final class TestTree {
    private final ChangeIndex index;
    private final Map<String, GroupNode> roots = new HashMap<>();
    private final Map<Long, TestNode> tests = new HashMap<>();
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
        for (String name : event.path()) {
            Map<String, GroupNode> siblings = group == null ? roots : group.children;
            GroupNode child = siblings.get(name);
            if (child == null) {
                child = new GroupNode(--lastGroupId, group, name, seq);
                siblings.put(name, child);
            }
            group = child;
        }
        TestNode test = new TestNode(seq, group, publisher, event);
        tests.put(seq, test);
        count(test, null, seq);
        index.touch(test, seq);
        return test;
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

    Counts counts() {
        return tally.counts();
    }

    @Nullable
    String firstFailure() {
        return failed.isEmpty() ? null : failed.iterator().next().headline();
    }

    @Nullable
    TestNode find(long id) {
        return tests.get(id);
    }
}
