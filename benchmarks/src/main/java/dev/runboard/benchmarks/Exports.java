package dev.runboard.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Each export of a finished run, from the request to its last byte. */
final class Exports {
    /** A format, and how its file ends. */
    private record Format(String key, String lastWords) {}

    private static final List<Format> FORMATS = List.of(
            new Format("ctrf", "}"),
            new Format("junit", "</testsuite>"),
            new Format("ndjson", "\"runSealed\"}}"),
            new Format("html", "</html>"));
    private static final int ROUNDS = 3;

    private Exports() {}

    static List<Row> measure() throws IOException {
        List<Row> rows = new ArrayList<>();
        try (Host board = Host.board()) {
            for (int tests : List.of(30, 100_000)) {
                if (tests <= LargePages.mostTests()) {
                    String run = "exports-" + tests;
                    board.client().publish(run, new SeededResults(tests, 2));
                    for (Format format : FORMATS) {
                        rows.add(Row.alone(
                                "Export " + Figure.count(tests) + " tests as `" + format.key() + "`",
                                time(board.client(), run, format)));
                    }
                }
            }
        }
        return rows;
    }

    private static Figure time(Client client, String run, Format format) throws IOException {
        Samples samples = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            long began = System.nanoTime();
            byte[] file = client.export(run, format.key());
            samples.add(Samples.millisSince(began));
            Evidence.expect(
                    "a whole file",
                    true,
                    new String(file, UTF_8).stripTrailing().endsWith(format.lastWords()));
        }
        return samples.withSpread();
    }
}
