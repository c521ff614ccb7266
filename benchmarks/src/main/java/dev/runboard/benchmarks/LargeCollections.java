package dev.runboard.benchmarks;

import static dev.runboard.benchmarks.host.MeasuredCollections.LARGE;
import static dev.runboard.benchmarks.host.MeasuredCollections.SMALL;
import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.host.MeasuredCollections;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.model.RunSummary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** How the time of a collection grows with its scenarios and shrinks with workers, and how soon a click shows a step. */
final class LargeCollections {
    private static final int ROUNDS = 3;
    private static final int CLICKS = 9;

    private interface Timing {
        double millis(int size) throws IOException;
    }

    private final Client client;
    private final Chromium chromium;

    private LargeCollections(Client client, Chromium chromium) {
        this.client = client;
        this.chromium = chromium;
    }

    static List<Row> measure(Host bank, Chromium chromium) throws IOException {
        LargeCollections collections = new LargeCollections(bank.client(), chromium);
        collections.toVerdict(LARGE, 4);
        List<Row> rows = new ArrayList<>(rows("1 worker, start to verdict", size -> collections.toVerdict(size, 1)));
        rows.addAll(rows("4 workers, start to verdict", size -> collections.toVerdict(size, 4)));
        rows.addAll(rows("4 workers, click to verdict in its view", collections::inItsView));
        Samples clicks = new Samples();
        for (int click = 0; click < CLICKS; click++) {
            clicks.add(collections.toFirstStep());
        }
        rows.add(Row.alone(
                "Click on Run to the first step on screen, among " + LARGE + " scenarios", clicks.withSpread()));
        return rows;
    }

    private static List<Row> rows(String span, Timing timing) throws IOException {
        Samples small = new Samples();
        Samples large = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            small.add(timing.millis(SMALL));
            large.add(timing.millis(LARGE));
        }
        String work = "Collection of %d scenarios that each wait %d ms: %s"
                .formatted(LARGE, MeasuredCollections.WAIT_MILLIS, span);
        return List.of(Row.tenfold(work, large.median(), small.median()));
    }

    private double toVerdict(int size, int workers) throws IOException {
        long began = System.nanoTime();
        String run = client.startCollection(MeasuredCollections.id(size), workers);
        client.awaitPass(run);
        double millis = Samples.millisSince(began);
        expect(client.summary(run), size, workers);
        return millis;
    }

    private double inItsView(int size) throws IOException {
        try (Page tab = chromium.newTab()) {
            tab.navigate(client.url("scenarios?collection=" + MeasuredCollections.id(size)));
            tab.evaluate("probe.shows('rb-collection-page', '.member')");
            tab.getByLabel("Workers").selectOption("4");
            Object millis = tab.evaluate("size => probe.collectionToScreen(size)", size);
            expect(client.runs().get(0), size, 4);
            return ((Number) requireNonNull(millis)).doubleValue();
        }
    }

    private double toFirstStep() throws IOException {
        try (Page tab = chromium.newTab()) {
            tab.navigate(client.url("scenarios"));
            tab.evaluate("probe.shows('rb-scenarios-page', '.entry')");
            Object millis = tab.evaluate("probe.clickToFirstStep('Run Entry 0')");
            client.awaitPass(client.runs().get(0).id());
            return ((Number) requireNonNull(millis)).doubleValue();
        }
    }

    private static void expect(RunSummary run, int size, int workers) {
        Evidence.expect("the scenarios that passed", size, run.counts().passed());
        Evidence.expect("the lanes", workers, run.lanes());
    }
}
