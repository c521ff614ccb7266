package dev.runboard.compare;

import static java.util.Objects.requireNonNull;

import dev.runboard.causes.CauseGroups;
import dev.runboard.model.Entity;
import dev.runboard.model.Fault;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.model.TestGroup;
import dev.runboard.outline.OutlineChunk;
import dev.runboard.runs.RunView;
import dev.runboard.triage.FailingTests;
import dev.runboard.triage.TestKey;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** One run's tests and faults. It reads a chunk at a time, and keeps the text of only a few rows. */
final class RunRows {
    /** Takes a test, with the name of its module. */
    @FunctionalInterface
    interface Reader {
        void read(TestKey key, TestCase test, String module);
    }

    private static final int MOST_KEPT = 2_000;

    final RunSummary summary;
    final Reach reach;

    private final RunView view;
    private final List<Long> starts;
    private final Map<TestKey, TestCase> faults = new LinkedHashMap<>();
    private final Map<Long, TestCase> kept = new ConcurrentHashMap<>();

    RunRows(RunSummary summary, RunView view) {
        this.summary = summary;
        this.view = view;
        OutlineChunk front = view.readChunk(0);
        starts = requireNonNull(front.head()).starts();
        reach = new Reach(summary, front.entities());
        TestKey.Counter keys = new TestKey.Counter();
        for (Entity entity : front.entities()) {
            if (entity instanceof Fault fault) {
                TestCase row = FailingTests.brief(CauseGroups.rowOf(fault));
                faults.put(keys.next(row), row);
                kept.put(row.id(), row);
            }
        }
    }

    Map<TestKey, TestCase> faults() {
        return faults;
    }

    void forEachTest(Reader reader) {
        TestKey.Counter keys = new TestKey.Counter();
        view.forEachChunk(chunk -> {
            Map<Long, String> modules = modulesIn(chunk);
            for (TestCase test : chunk.tests().rows(any -> true)) {
                String module = modules.getOrDefault(test.group(), "");
                reach.saw(test, module);
                if (test.outcome() == Outcome.FAILED || test.outcome() == Outcome.PASSED_ON_RETRY) {
                    keep(test);
                }
                reader.read(keys.next(test), test, module);
            }
        });
    }

    private Map<Long, String> modulesIn(OutlineChunk chunk) {
        Map<Long, TestGroup> groups = new HashMap<>();
        for (Entity entity : chunk.entities()) {
            if (entity instanceof TestGroup group) {
                groups.put(group.id(), group);
            }
        }
        Map<String, String> moduleNames = new HashMap<>();
        Map<Long, String> modules = new HashMap<>();
        for (TestGroup group : groups.values()) {
            TestGroup top = group;
            while (top.parent() != null) {
                top = requireNonNull(groups.get(top.parent()));
            }
            modules.put(group.id(), moduleNames.computeIfAbsent(top.name(), reach::moduleOf));
        }
        return modules;
    }

    private void keep(TestCase test) {
        if (kept.size() < MOST_KEPT + faults.size()) {
            kept.put(test.id(), FailingTests.brief(test));
        }
    }

    /** Reads each chunk that has one of them once, unless their rows were kept. */
    Map<Long, TestCase> find(Set<Long> ids) {
        Map<Long, TestCase> found = new HashMap<>();
        Set<Integer> chunks = new TreeSet<>();
        for (long id : ids) {
            TestCase known = kept.get(id);
            if (known == null) {
                chunks.add((int) starts.stream().filter(start -> start <= id).count());
            } else {
                found.put(id, known);
            }
        }
        for (int chunk : chunks) {
            for (TestCase test : view.readTests(chunk).rows(any -> true)) {
                if (ids.contains(test.id())) {
                    found.put(test.id(), FailingTests.brief(test));
                    keep(test);
                }
            }
        }
        return found;
    }
}
