package dev.runboard.benchmarks;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitUntilState;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.suites.SeededModel;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.eventmodel.view.Coverage;
import dev.runboard.eventmodel.view.MergedModel;
import dev.runboard.json.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** An Event Model from its push to the screen: merging, colouring by a run, the first paint, and panning. */
final class EventModels {
    private static final List<Integer> SIZES = List.of(15, 500, 5_000);
    private static final int ROUNDS = 3;
    private static final int FRAMES = 120;
    private static final Figure FRAME = Figure.millis(1000.0 / 60).noting("a frame");
    private static final double PANNING_GOAL = 2;

    private EventModels() {}

    static List<Row> measure(Host board, Chromium chromium) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (int slices : SIZES) {
            rows.addAll(measure(board.client(), chromium, slices));
        }
        return rows;
    }

    /** Each round has a model and a run of its own, so that no answer is a kept one. Round 0 warms the board up. */
    private static List<Row> measure(Client client, Chromium chromium, int slices) throws IOException {
        Samples merge = new Samples();
        Samples coverage = new Samples();
        Samples paint = new Samples();
        Samples frames = new Samples();
        for (int round = 0; round <= ROUNDS; round++) {
            String name = "model-" + slices + "-" + round;
            SeededModel model = new SeededModel(name, slices);
            for (byte[] batch : model.log().batches(5_000)) {
                client.append(name, batch);
            }
            double merged = merge(client, name, model, slices);
            double covered = cover(client, name, slices);
            try (Page tab = chromium.newTab("window.drawn = canvas.drawn(" + slices + ");")) {
                tab.navigate(
                        client.url("event-model?model=" + name),
                        new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
                double painted = ((Number) requireNonNull(tab.evaluate("window.drawn"))).doubleValue();
                if (round > 0) {
                    merge.add(merged);
                    coverage.add(covered);
                    paint.add(painted);
                }
                if (round == ROUNDS) {
                    for (Object millis : (List<?>) requireNonNull(tab.evaluate("count => canvas.pan(count)", FRAMES))) {
                        frames.add(((Number) millis).doubleValue());
                    }
                }
            }
        }
        String size = ", " + Figure.count(slices) + " slices";
        return List.of(
                Row.alone("Push three sources and read them merged" + size, merge.withSpread()),
                Row.alone("Coverage by a run" + size, coverage.withSpread()),
                Row.alone("Cold page to coloured slices" + size, paint.withSpread()),
                Row.against("Panning" + size + ": median frame", Figure.millis(frames.median()), FRAME, PANNING_GOAL),
                Row.against("Panning" + size + ": p95", Figure.millis(frames.percentile(95)), FRAME, PANNING_GOAL));
    }

    private static double merge(Client client, String name, SeededModel model, int slices) throws IOException {
        List<byte[]> sources = model.sources().stream().map(Json::write).toList();
        long began = System.nanoTime();
        for (byte[] source : sources) {
            client.push(source);
        }
        byte[] answer = client.read("api/event-model?name=" + name);
        double millis = Samples.millisSince(began);

        MergedModel merged = Json.read(answer, MergedModel.class);
        Evidence.expect("the merged slices", slices, merged.slices().size());
        Evidence.expect(
                "two links into each view", slices / 3 * 2, merged.links().size());
        Evidence.expect(
                "the hotspots",
                model.disagreements(),
                merged.slices().stream()
                        .mapToInt(slice -> slice.hotspots().size())
                        .sum());
        return millis;
    }

    private static double cover(Client client, String name, int slices) throws IOException {
        long began = System.nanoTime();
        byte[] answer = client.read("api/event-model/coverage?name=" + name);
        double millis = Samples.millisSince(began);
        Evidence.expect(
                "the slices that passed",
                slices,
                Json.read(answer, Coverage.class).counts().passed());
        return millis;
    }
}
