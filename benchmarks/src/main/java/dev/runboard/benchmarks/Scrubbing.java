package dev.runboard.benchmarks;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.host.MeasuredScenarios;
import dev.runboard.benchmarks.suites.Seed;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** From a move of the replay's scrubber until the page has painted the run as it stood there. */
final class Scrubbing {
    private static final int STEPS = 5_000;
    private static final int MOVES = 100;
    private static final Figure FRAME = Figure.millis(1000.0 / 60).noting("a frame");
    private static final double GOAL = 2;

    private Scrubbing() {}

    static List<Row> measure(Host bank, Chromium chromium) throws IOException {
        Client client = bank.client();
        String run = client.start(MeasuredScenarios.chainId(STEPS));
        client.awaitPass(run);
        Random random = Seed.random();
        try (Page tab = chromium.newTab()) {
            tab.navigate(client.url("runs/" + run + "?replay=1"));
            tab.evaluate("steps => probe.passedRun(steps)", STEPS);
            List<Row> rows =
                    new ArrayList<>(rows(tab, "dragged there and back", move -> Math.abs(2.0 * move / MOVES - 1)));
            rows.addAll(rows(tab, "random jumps", move -> random.nextDouble()));
            rows.addAll(rows(tab, "end to end", move -> 1 - move % 2));
            return rows;
        }
    }

    /** A place is a fraction of the scrubber's length. */
    private static List<Row> rows(Page tab, String manner, IntToDoubleFunction place) {
        List<Double> places =
                IntStream.rangeClosed(1, MOVES).mapToDouble(place).boxed().toList();
        Samples times = new Samples();
        for (Object millis : (List<?>) requireNonNull(tab.evaluate("places => probe.scrub(places)", places))) {
            times.add(((Number) millis).doubleValue());
        }
        String work = "Scrub " + Figure.count(STEPS) + " steps, " + manner;
        return List.of(
                Row.against(work + ": median", Figure.millis(times.median()), FRAME, GOAL),
                Row.against(work + ": p95", Figure.millis(times.percentile(95)), FRAME, GOAL));
    }
}
