package dev.runboard.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.process.Launcher;
import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.process.Scratch;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.benchmarks.table.Table;
import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.formats.exports.ExportFormat;
import dev.runboard.json.Json;
import dev.runboard.model.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Each command as it is installed, from its launch to its exit, against a board that holds small or huge runs. */
final class Commands {
    private static final int ROUNDS = 3;
    private static final int BATCH = 5_000;

    private final Table table;
    private final Launcher launcher;
    private final Scratch scratch;
    private final Host host;

    private Commands(Table table, Launcher launcher, Scratch scratch, Host host) {
        this.table = table;
        this.launcher = launcher;
        this.scratch = scratch;
        this.host = host;
    }

    static void measure(Table table) throws IOException {
        try (Launcher launcher = new Launcher();
                Scratch scratch = Scratch.create()) {
            for (int tests : List.of(30, 100_000)) {
                if (tests <= LargePages.mostTests()) {
                    try (Host board = Host.board()) {
                        new Commands(table, launcher, scratch, board).onRunsOf(tests);
                    }
                }
            }
            try (Host bank = Host.bankWithMeasuredScenarios()) {
                new Commands(table, launcher, scratch, bank)
                        .time("run", "one scenario", 0, "\"status\":\"passed\"", "Transfers/Needs an open account");
            }
        }
    }

    /** On one commit, all tests pass and then some fail. So each failure is flaky, which takes both runs to tell. */
    private void onRunsOf(int tests) throws IOException {
        SeededResults results = new SeededResults(tests, tests < 100 ? 30 : 2);
        publish("earlier", results, true);
        publish("latest", results, false);
        host.client().awaitIndex();
        String size = Figure.count(tests) + " tests";
        String total = "\"total\":" + tests + ",";
        String lastFailure =
                results.failures().get(results.failures().size() - 1).name();
        time("list-runs", size, 0, total);
        time("run-status", size, 0, total, "latest");
        time("failing-tests", size, 0, results.failures().get(0).name(), "latest");
        time("failing-spec", size, 0, "Source.java:57", "--run", "latest", lastFailure);
        time(
                "flaky-ledger",
                size,
                0,
                "\"runs\":2,\"unknownCode\":0,\"indexing\":0,\"total\":"
                        + results.failures().size() + ",");
        time("await-run", size, 1, total, "latest");
        for (ExportFormat format : ExportFormat.values()) {
            String name = format.name().toLowerCase(Locale.ROOT);
            time("export-run", name + ", " + size, 0, "export." + name, "latest", "-f", name, "-o", "export." + name);
            Evidence.expect(
                    "whether the export can hold every test",
                    true,
                    Files.size(scratch.resolve("export." + name)) > tests);
        }
        time("import", "one JUnit XML file, " + size, 0, total, "export.junit");
        time(
                "import",
                "a file for each class, " + size,
                0,
                total,
                results.writeXml(scratch.resolve("xml-" + tests)).toString());
    }

    /** Only a run's first opening counts, so this one gives it a commit. */
    private void publish(String run, SeededResults results, boolean allPass) throws IOException {
        RunEvent opening = new RunEvent.RunOpened(
                "bank",
                null,
                null,
                false,
                new Checkout(null, null, "main", "1a2b3c4").withEdits(Checkout.NO_EDITS),
                null,
                false,
                false);
        host.client().append(run, Json.write(new Envelope(0, "opener", 1, System.currentTimeMillis(), opening)));
        for (byte[] batch : results.log().batches(BATCH)) {
            String lines = new String(batch, UTF_8);
            host.client()
                    .append(
                            run,
                            allPass
                                    ? lines.replace("\"status\":\"failed\"", "\"status\":\"passed\"")
                                            .getBytes(UTF_8)
                                    : batch);
        }
    }

    private void time(String command, String work, int exitCode, String evidence, String... arguments)
            throws IOException {
        List<String> line =
                new ArrayList<>(List.of(command, "--url", host.client().url("")));
        line.addAll(List.of(arguments));
        Samples times = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            Program.Ran ran = launcher.run(scratch.path(), exitCode, line);
            Evidence.expect(
                    "whether " + command + " printed " + evidence + " in " + ran.output(),
                    true,
                    ran.output().contains(evidence));
            times.add(ran.millis());
        }
        table.add(Row.alone("`runboard " + command + "`, " + work, times.withSpread()));
    }
}
