package dev.runboard.triage;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Attempt;
import dev.runboard.model.Check;
import dev.runboard.model.Comparison;
import dev.runboard.model.Edge;
import dev.runboard.model.Entity;
import dev.runboard.model.Step;
import dev.runboard.model.Verdict;
import dev.runboard.triage.FailureReport.StepRow;
import dev.runboard.triage.FailureReport.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An attempt's step tree as rows. Of a long one it keeps the stretch that leads to the failure. */
final class StepRows {
    private static final int MOST = 100;
    private static final int AFTER_FAILURE = 10;
    private static final long TOP = 0;

    private record Placed(Step step, int depth) {}

    private final Map<Long, Step> byId = new HashMap<>();
    private final Map<Long, List<Step>> children = new HashMap<>();
    private final Map<Long, List<Long>> sources = new HashMap<>();
    private final Map<Long, List<Comparison>> failedChecks = new HashMap<>();
    private final List<Placed> ordered = new ArrayList<>();
    private final long failedStep;

    StepRows(List<Entity> detail, Attempt attempt) {
        failedStep = requireNonNullElse(attempt.failedStep(), TOP);
        for (Entity entity : detail) {
            if (entity instanceof Step step && step.attempt() == attempt.id()) {
                byId.put(step.id(), step);
                children.computeIfAbsent(requireNonNullElse(step.parent(), TOP), id -> new ArrayList<>())
                        .add(step);
            } else if (entity instanceof Edge edge) {
                sources.computeIfAbsent(edge.to(), id -> new ArrayList<>()).add(edge.from());
            } else if (entity instanceof Check check && check.verdict() == Verdict.FAILED) {
                failedChecks
                        .computeIfAbsent(check.step(), id -> new ArrayList<>())
                        .add(check.comparison());
            }
        }
        Deque<Placed> waiting = new ArrayDeque<>();
        pushChildren(TOP, 0, waiting);
        while (!waiting.isEmpty()) {
            Placed next = waiting.pop();
            ordered.add(next);
            pushChildren(next.step().id(), next.depth() + 1, waiting);
        }
    }

    private void pushChildren(long parent, int depth, Deque<Placed> waiting) {
        List<Step> steps = children.getOrDefault(parent, List.of());
        for (int i = steps.size() - 1; i >= 0; i--) {
            waiting.push(new Placed(steps.get(i), depth));
        }
    }

    int omitted() {
        return Math.max(0, ordered.size() - MOST);
    }

    List<StepRow> rows() {
        int failure = IntStream.range(0, ordered.size())
                .filter(i -> ordered.get(i).step().id() == failedStep)
                .findFirst()
                .orElse(ordered.size());
        int from = Math.max(0, Math.min(omitted(), failure + AFTER_FAILURE - MOST));
        return ordered.stream().skip(from).limit(MOST).map(this::row).toList();
    }

    private StepRow row(Placed placed) {
        Step step = placed.step();
        return new StepRow(
                placed.depth(),
                title(step),
                step.status(),
                step.failure() == null ? step.reason() : step.failure().message(),
                step.result(),
                sources.getOrDefault(step.id(), List.of()).stream()
                        .flatMap(id -> Stream.ofNullable(byId.get(id)))
                        .map(source -> new Value(title(source), source.result()))
                        .toList(),
                failedChecks.getOrDefault(step.id(), List.of()));
    }

    private static String title(Step step) {
        return step.keyword() == null ? step.name() : step.keyword().strip() + " " + step.name();
    }
}
