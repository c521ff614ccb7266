package dev.runboard.benchmarks.shapes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.process.Scratch;
import dev.runboard.benchmarks.shapes.Matrix.Repeat;
import dev.runboard.benchmarks.suites.JupiterSuite;
import dev.runboard.benchmarks.suites.Libraries;
import dev.runboard.benchmarks.suites.Seed;
import dev.runboard.benchmarks.suites.SuiteShape;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.model.Attachment;
import dev.runboard.model.LogLine;
import dev.runboard.model.RunSummary;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The shapes as Jupiter tests: a whole JVM that runs them and publishes to the board, JUnit's own work included. */
final class ThroughTheListener {
    private ThroughTheListener() {}

    static void measure(Matrix matrix, Host board) throws IOException {
        try (InputStream source = requireNonNull(JupiterSuite.class.getResourceAsStream("ShapedTest.java.txt"));
                JupiterSuite suite = new JupiterSuite(Map.of("ShapedTest", new String(source.readAllBytes(), UTF_8)))) {
            matrix.measure(
                    List.of("Java: a test JVM with the listener", "Java: a test JVM's peak memory"),
                    Repeat.COLD,
                    (input, round) -> run(suite, input, board));
        }
    }

    private static List<Figure> run(JupiterSuite suite, Input input, Host board) throws IOException {
        List<String> options = new ArrayList<>(board.publisherOptions());
        options.addAll(List.of(
                "-Dshape=" + input.shape(),
                "-Dscale=" + input.scale(),
                "-Dtests=" + input.results().size(),
                "-Dseed=" + Seed.VALUE));
        try (Scratch folder = Scratch.create();
                Program tests = suite.start(folder.path(), Libraries.junitWithListener(), options)) {
            Program.Ran ran = tests.awaitExit(1);
            verify(input, board.client());
            return List.of(Figure.millis(ran.millis()), Figure.megabytes(ran.peakBytes()));
        }
    }

    private static void verify(Input input, Client client) throws IOException {
        RunSummary run = client.runs().get(0);
        int tests = input.results().size();
        int failed = input.shape() == SuiteShape.FAILING ? tests / 2 : 1;
        Evidence.expect("the failures of " + run, failed, run.counts().failed());
        Evidence.expect("the passes of " + run, tests - failed, run.counts().passed());
        Evidence.expect("the lost events", 0L, run.lostEvents());
        var heavy = client.detail(run.id(), client.idOfFailure(run.id(), "heavy"));
        Evidence.expect(
                "the heavy test's files",
                (long) input.heavyTest().files(),
                heavy.stream().filter(Attachment.class::isInstance).count());
        Evidence.expect(
                "whether it has output",
                input.shape() == SuiteShape.OUTPUT,
                heavy.stream().anyMatch(LogLine.class::isInstance));
    }
}
