package dev.runboard.junit.host;

import static java.util.Objects.requireNonNull;

import dev.runboard.engine.Plan;
import dev.runboard.junit.listener.Describer;
import dev.runboard.junit.listener.RunningTests;
import dev.runboard.model.PlannedStep;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.wire.RunnerTest;
import dev.runboard.worker.FoundTest;
import dev.runboard.worker.Reply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Follows a command's plans: what is running, what has failed, and which rows and scenarios have turned up. */
final class Progress implements TestExecutionListener {
    private final Selection selection;
    private final Describer describer;
    private final Map<TestIdentifier, Long> running = new ConcurrentHashMap<>();
    private final Set<UniqueId> begun = ConcurrentHashMap.newKeySet();
    private final Set<UniqueId> cutShort = ConcurrentHashMap.newKeySet();
    private final Queue<UniqueId> failed = new ConcurrentLinkedQueue<>();
    private final Map<String, List<PlannedStep>> steps = new ConcurrentHashMap<>();
    private final Map<String, FoundTest> scenarios = Collections.synchronizedMap(new LinkedHashMap<>());
    private volatile @Nullable TestPlan plan;
    private volatile long changedAt = System.nanoTime();

    Progress(Selection selection, Describer describer) {
        this.selection = selection;
        this.describer = describer;
    }

    @Override
    public void testPlanExecutionStarted(TestPlan started) {
        plan = started;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        UniqueId id = test.getUniqueIdObject();
        changedAt = System.nanoTime();
        running.put(test, changedAt);
        begun.add(id);
        if (Rows.isFactory(id)) {
            RunningTests.choose(scenario -> isWanted(id, scenario));
        }
    }

    private boolean isWanted(UniqueId factory, DefinedScenario scenario) {
        boolean wanted = selection.wants(factory, scenario.id());
        if (wanted && !steps.containsKey(scenario.id())) {
            steps.put(scenario.id(), Plan.of(scenario).steps());
        }
        return wanted;
    }

    @Override
    public void dynamicTestRegistered(TestIdentifier test) {
        Describer.scenarioOf(test).ifPresent(id -> {
            RunnerTest scenario = describer.describe(wayTo(test), false, steps.getOrDefault(id, List.of()));
            String factory = Rows.withoutRows(test.getUniqueIdObject()).toString();
            scenarios.merge(id, new FoundTest(scenario, List.of(factory)), Discovery::merge);
        });
    }

    @Override
    public void executionSkipped(TestIdentifier test, @Nullable String reason) {
        changedAt = System.nanoTime();
        cutShort.add(test.getUniqueIdObject());
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        UniqueId id = test.getUniqueIdObject();
        changedAt = System.nanoTime();
        running.remove(test);
        if (result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
            cutShort.add(id);
        }
        if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            failed.add(id);
        }
        if (Rows.isFactory(id)) {
            RunningTests.choose(null);
        }
    }

    /** The tests and containers that have failed since the last call, which is made between plans. */
    List<UniqueId> takeFailed() {
        List<UniqueId> taken = List.copyOf(failed);
        failed.clear();
        return taken;
    }

    List<FoundTest> scenarios() {
        return List.copyOf(scenarios.values());
    }

    /** It did not turn up, and no failure or skip around it explains that. */
    boolean isGone(Selection.Awaited test) {
        boolean came = test.scenario()
                ? scenarios.containsKey(test.identity())
                : test.ids().stream().anyMatch(begun::contains);
        return !came && test.ids().stream().noneMatch(id -> cutShort.stream().anyMatch(id::hasPrefix));
    }

    Reply.Alive signOfLife() {
        // The oldest test, or else the newest container, which is the innermost.
        String test = running.entrySet().stream()
                .min(Comparator.comparing((Map.Entry<TestIdentifier, Long> each) ->
                                !each.getKey().isTest())
                        .thenComparingLong(each -> each.getKey().isTest() ? each.getValue() : -each.getValue()))
                .map(each -> describer
                        .describe(wayTo(each.getKey()), false, List.of())
                        .identity())
                .orElse(null);
        return new Reply.Alive(test, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - changedAt));
    }

    private List<TestIdentifier> wayTo(TestIdentifier test) {
        TestPlan known = requireNonNull(plan);
        List<TestIdentifier> way = new ArrayList<>();
        for (TestIdentifier each = test;
                each != null;
                each = known.getParent(each).orElse(null)) {
            way.add(0, each);
        }
        return way;
    }
}
