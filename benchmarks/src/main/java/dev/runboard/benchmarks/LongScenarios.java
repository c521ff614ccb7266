package dev.runboard.benchmarks;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.host.MeasuredScenarios;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.model.Check;
import dev.runboard.model.Edge;
import dev.runboard.model.Step;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How the time of a scenario grows with its steps: in the host, on a watching page and on a page opened later. */
final class LongScenarios {
    private static final int ROUNDS = 5;
    private static final int WARM_UP_RUNS = 5;

    private interface Timing {
        double millis(int steps) throws IOException;
    }

    private final Client client;
    private final Chromium chromium;
    private final Map<Integer, String> finishedRuns = new HashMap<>();

    private LongScenarios(Client client, Chromium chromium) {
        this.client = client;
        this.chromium = chromium;
    }

    static List<Row> measure(Host bank, Chromium chromium) throws IOException {
        LongScenarios scenarios = new LongScenarios(bank.client(), chromium);
        for (int run = 0; run < WARM_UP_RUNS; run++) {
            scenarios.toVerdict(Collections.max(MeasuredScenarios.CHAIN_LENGTHS));
        }
        List<Row> rows = new ArrayList<>(rows("start to verdict", scenarios::toVerdict));
        rows.addAll(rows("start to verdict on the page", scenarios::toScreen));
        rows.addAll(rows("cold page of the finished run", scenarios::coldPage));
        return rows;
    }

    private static List<Row> rows(String span, Timing timing) throws IOException {
        Map<Integer, Samples> times = new TreeMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (int steps : MeasuredScenarios.CHAIN_LENGTHS) {
                times.computeIfAbsent(steps, key -> new Samples()).add(timing.millis(steps));
            }
        }
        List<Row> rows = new ArrayList<>();
        times.forEach((steps, samples) -> {
            String work = "Scenario of " + Figure.count(steps) + " steps: " + span;
            Samples tenth = times.get(steps / 10);
            rows.add(
                    tenth == null
                            ? Row.alone(work, Figure.millis(samples.median()))
                            : Row.tenfold(work, samples.median(), tenth.median()));
        });
        return rows;
    }

    private double toVerdict(int steps) throws IOException {
        long began = System.nanoTime();
        String run = client.start(MeasuredScenarios.chainId(steps));
        client.awaitPass(run);
        double millis = Samples.millisSince(began);
        Evidence.expect(
                "the values",
                (long) steps,
                client.detail(run, Step.class).stream()
                        .filter(step -> step.result() != null)
                        .count());
        Evidence.expect("the checks", steps, client.detail(run, Check.class).size());
        Evidence.expect("the reads", steps - 1, client.detail(run, Edge.class).size());
        finishedRuns.put(steps, run);
        return millis;
    }

    private double toScreen(int steps) throws IOException {
        try (Page tab = chromium.newTab()) {
            tab.navigate(client.url("runs"));
            tab.evaluate("probe.shows('rb-suite-list', '.suite')");
            List<Object> arguments = List.of(MeasuredScenarios.chainId(steps), steps);
            return ((Number) requireNonNull(tab.evaluate("([id, steps]) => probe.runToScreen(id, steps)", arguments)))
                    .doubleValue();
        }
    }

    private double coldPage(int steps) throws IOException {
        try (Page tab = chromium.newTab()) {
            tab.addInitScript(
                    "addEventListener('DOMContentLoaded', () => (window.shown = probe.passedRun(" + steps + ")))");
            tab.navigate(client.url("runs/" + finishedRuns.get(steps)));
            return ((Number) requireNonNull(tab.evaluate("window.shown"))).doubleValue();
        }
    }
}
