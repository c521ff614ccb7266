package dev.runboard.benchmarks;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.host.MeasuredScenarios;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.benchmarks.table.Table;
import dev.runboard.json.Json;
import dev.runboard.model.PublicationState;
import dev.runboard.model.RunSummary;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanState;
import dev.runboard.recording.Recording;
import dev.runboard.wire.ScheduleListing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a team does around its runs, over HTTP: each at a usual size and at ten times that. */
final class Features {
    private interface Timing {
        double millis(int size) throws IOException;
    }

    private static final String SHORT_SCENARIO = MeasuredScenarios.chainId(10);
    private static final int DEBUG_STEPS = 50;

    private final Table table;
    private final Client client;
    private int made;

    private Features(Table table, Client client) {
        this.table = table;
        this.client = client;
    }

    static void measure(Table table) throws IOException {
        try (Host bank = Host.bankWithMeasuredScenarios()) {
            Features features = new Features(table, bank.client());
            features.scale("Queue %s runs, to the last verdict", 10, features::queue);
            features.scale("Top up a plan of %s runs, until it is complete", 50, features::plan);
            features.scale("Review and publish %s runs of 100 tests", 10, features::publish);
            features.scale("Save %s schedules and list them", 40, features::schedules);
            features.scale("A debugger's step in a scenario of %s steps", 500, features::debug);
            features.scale("The recording of a run of %s tests", 3_000, features::record);
        }
    }

    /** The usual size goes first, once to warm up and three times to count. The large one is done once. */
    private void scale(String work, int usual, Timing timing) {
        String name = work.formatted(Figure.count(usual * 10));
        table.attempt(name, () -> {
            Samples tenth = new Samples();
            for (int round = -1; round < 3; round++) {
                (round < 0 ? new Samples() : tenth).add(timing.millis(usual));
            }
            table.add(Row.tenfold(name, timing.millis(usual * 10), tenth.median()));
        });
    }

    /** Each has a value of its own, since the queue refuses a duplicate. */
    private double queue(int size) throws IOException {
        List<String> runs = new ArrayList<>();
        long began = System.nanoTime();
        while (runs.size() < size) {
            runs.add(client.start(Map.of(
                    "scenarios", List.of(MeasuredScenarios.NUMBERED), "parameters", Map.of("number", "" + ++made))));
        }
        for (String run : runs) {
            client.awaitPass(run);
        }
        return Samples.millisSince(began);
    }

    private double plan(int size) throws IOException {
        Map<String, Object> plan =
                Map.of("name", "Plan " + ++made, "scenarios", List.of(SHORT_SCENARIO), "target", size);
        String path = "api/plans/"
                + client.send("POST", "api/plans", plan).path("plan").path("id").asText();
        long began = System.nanoTime();
        client.send("POST", path + "/top-up", Map.of());
        PlanDetail done = Client.await(
                () -> Json.read(client.read(path), PlanDetail.class),
                detail -> detail.plan().state() != PlanState.RUNNING);
        double millis = Samples.millisSince(began);
        Evidence.expect("the plan's passes", size, done.plan().counts().passed());
        return millis;
    }

    private double publish(int size) throws IOException {
        SeededResults results = new SeededResults(100, 25);
        List<String> runs = new ArrayList<>();
        while (runs.size() < size) {
            runs.add(ingest(results));
        }
        long began = System.nanoTime();
        for (String run : runs) {
            client.send("PUT", "api/runs/" + run + "/review", Map.of("verdict", "productBug"));
        }
        client.send("POST", "api/publications", Map.of("runs", runs));
        for (String run : runs) {
            RunSummary over = Client.await(() -> client.summary(run), now -> stateOf(now) != PublicationState.PENDING);
            Evidence.expect("the publication of " + over, PublicationState.PUBLISHED, stateOf(over));
        }
        return Samples.millisSince(began);
    }

    private static PublicationState stateOf(RunSummary run) {
        return requireNonNull(requireNonNull(run.standing()).publication()).state();
    }

    private double schedules(int size) throws IOException {
        List<JsonNode> saved = new ArrayList<>();
        long began = System.nanoTime();
        for (int minute = 0; minute < size; minute++) {
            String cron = minute % 60 + " " + minute / 60 + " * * *";
            Map<String, Object> work = Map.of("scenarios", List.of(SHORT_SCENARIO));
            saved.add(client.send("POST", "api/schedules", Map.of("work", work, "cron", cron, "zone", "UTC")));
        }
        byte[] listed = client.read("api/schedules");
        double millis = Samples.millisSince(began);
        Evidence.expect(
                "the schedules, with the bank's own",
                size + 1,
                Json.read(listed, ScheduleListing.class).schedules().size());
        for (JsonNode schedule : saved) {
            client.delete("api/schedules/" + schedule.path("id").asText() + "?revision=" + schedule.path("revision"));
        }
        return millis;
    }

    /** The median, from the command until the run is paused at the next step. */
    private double debug(int steps) throws IOException {
        String run = client.start(Map.of("scenarios", List.of(MeasuredScenarios.chainId(steps)), "debug", Map.of()));
        awaitPause(run, 1);
        Samples times = new Samples();
        for (int pause = 1; pause <= DEBUG_STEPS; pause++) {
            long began = System.nanoTime();
            client.send("POST", "api/runs/" + run + "/debug", Map.of("action", "step", "pause", pause));
            awaitPause(run, pause + 1);
            times.add(Samples.millisSince(began));
        }
        client.send("POST", "api/runs/" + run + "/debug", Map.of("action", "continue", "pause", DEBUG_STEPS + 1));
        client.awaitPass(run);
        return times.median();
    }

    private void awaitPause(String run, long number) throws IOException {
        Client.await(
                () -> requireNonNull(client.summary(run).debug()),
                debug -> debug.pause() != null && debug.pause().number() == number);
    }

    private double record(int tests) throws IOException {
        SeededResults results = new SeededResults(tests, 2);
        String run = ingest(results);
        long began = System.nanoTime();
        byte[] recording = client.read("api/runs/" + run + "/recording");
        double millis = Samples.millisSince(began);
        var frames = Json.read(recording, Recording.class).frames();
        Evidence.expect(
                "the last frame's counts",
                results.counts(),
                frames.get(frames.size() - 1).changes().get(0).summary().counts());
        return millis;
    }

    private String ingest(SeededResults results) throws IOException {
        String run = "features-" + ++made;
        client.publish(run, results);
        return run;
    }
}
