package dev.runboard.benchmarks;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.host.LoopScenarios;
import dev.runboard.benchmarks.suites.Seed;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.model.HelperCall;
import dev.runboard.model.RunStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Trace on a loop whose last iteration fails inside a helper: running it, opening it, unfolding and scrolling. */
final class LongLoops {
    private static final int ROUNDS = 3;
    private static final int MOVES = 60;
    private static final Figure FRAME = Figure.millis(1000.0 / 60).noting("a frame");

    private record Times(
            Samples verdict, Samples card, Samples cold, Samples switched, Samples unfold, Samples scroll) {
        Times() {
            this(new Samples(), new Samples(), new Samples(), new Samples(), new Samples(), new Samples());
        }
    }

    private final Client client;
    private final Chromium chromium;

    private LongLoops(Client client, Chromium chromium) {
        this.client = client;
        this.chromium = chromium;
    }

    static List<Row> measure(Host bank, Chromium chromium) throws IOException {
        LongLoops loops = new LongLoops(bank.client(), chromium);
        loops.round(LoopScenarios.LONG, new Times());
        Times tenth = new Times();
        Times whole = new Times();
        for (int round = 0; round < ROUNDS; round++) {
            loops.round(LoopScenarios.SHORT, tenth);
            loops.round(LoopScenarios.LONG, whole);
        }
        List<Row> rows = new ArrayList<>(scaled("start to verdict", whole.verdict, tenth.verdict));
        rows.addAll(scaled("cold page to the error card in Trace", whole.card, tenth.card));
        rows.addAll(scaled("cold page to every row of Trace", whole.cold, tenth.cold));
        rows.addAll(scaled("from Timeline to Trace", whole.switched, tenth.switched));
        rows.addAll(framed("unfold an iteration", whole.unfold));
        rows.addAll(framed("scroll Trace", whole.scroll));
        return rows;
    }

    private static String work(int iterations, String span) {
        return "Loop of " + Figure.count(iterations) + " iterations: " + span;
    }

    private static List<Row> scaled(String span, Samples whole, Samples tenth) {
        return List.of(
                Row.alone(work(LoopScenarios.SHORT, span), Figure.millis(tenth.median())),
                Row.tenfold(work(LoopScenarios.LONG, span), whole.median(), tenth.median()));
    }

    private static List<Row> framed(String span, Samples times) {
        return List.of(
                Row.against(work(LoopScenarios.LONG, span + ", median"), Figure.millis(times.median()), FRAME, 2),
                Row.against(work(LoopScenarios.LONG, span + ", p95"), Figure.millis(times.percentile(95)), FRAME, 2));
    }

    private void round(int iterations, Times times) throws IOException {
        long began = System.nanoTime();
        String run = client.start(LoopScenarios.id(iterations));
        client.awaitVerdict(run, RunStatus.FAILED);
        times.verdict.add(Samples.millisSince(began));

        try (Page tab = chromium.newTab(
                "window.card = trace.failure(%d); window.shown = trace.whole(%<d);".formatted(iterations))) {
            tab.navigate(client.url("runs/" + run + "?view=trace"));
            times.card.add(millis(tab.evaluate("window.card")));
            times.cold.add(millis(tab.evaluate("window.shown")));
            List<Double> places = Seed.random().doubles(MOVES).boxed().toList();
            if (iterations == LoopScenarios.LONG) {
                addAll(times.scroll, tab.evaluate("places => trace.scroll(places)", places));
                addAll(times.unfold, tab.evaluate("places => trace.unfold(places)", places));
            }
            times.switched.add(millis(tab.evaluate("iterations => trace.switchTo(iterations)", iterations)));
        }
        Evidence.expect(
                "the helpers", iterations, client.detail(run, HelperCall.class).size());
    }

    private static void addAll(Samples samples, @Nullable Object times) {
        ((List<?>) requireNonNull(times)).forEach(each -> samples.add(millis(each)));
    }

    private static double millis(@Nullable Object time) {
        return ((Number) requireNonNull(time)).doubleValue();
    }
}
