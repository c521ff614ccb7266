package dev.runboard.formats.exports;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Attempt;
import dev.runboard.model.Entity;
import dev.runboard.model.LogLine;
import dev.runboard.model.OutputKind;
import dev.runboard.model.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An attempt, and the steps, output and other entities that arose in it, in order. */
record ReducedAttempt(Attempt attempt, List<Entity> parts) {
    /** A step, and how many stand above it. */
    record Row(Step step, int depth) {}

    long millis() {
        Long end = attempt.endedAt();
        return end == null ? 0 : Math.max(0, end - attempt.startedAt());
    }

    <T extends Entity> List<T> all(Class<T> type) {
        return parts.isEmpty()
                ? List.of()
                : parts.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** What it printed to one stream. Its own log counts as standard output. */
    String output(OutputKind stream) {
        StringBuilder text = new StringBuilder();
        for (LogLine line : all(LogLine.class)) {
            if (requireNonNullElse(line.stream(), OutputKind.OUT) == stream) {
                if (line.logger() != null) {
                    text.append(line.level()).append(' ').append(line.logger()).append(" - ");
                }
                text.append(line.text()).append(line.text().endsWith("\n") ? "" : "\n");
            }
        }
        return text.toString();
    }

    /** Each step before its children. */
    List<Row> steps() {
        Map<Long, List<Step>> children = new HashMap<>();
        Deque<Row> waiting = new ArrayDeque<>();
        for (Step step : all(Step.class)) {
            if (step.parent() == null) {
                waiting.add(new Row(step, 0));
            } else {
                children.computeIfAbsent(step.parent(), parent -> new ArrayList<>())
                        .add(step);
            }
        }
        List<Row> rows = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Row row = waiting.pop();
            rows.add(row);
            List<Step> below = children.getOrDefault(row.step().id(), List.of());
            for (int i = below.size() - 1; i >= 0; i--) {
                waiting.push(new Row(below.get(i), row.depth() + 1));
            }
        }
        return rows;
    }
}
