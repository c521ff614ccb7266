package dev.runboard.benchmarks;

import dev.runboard.benchmarks.allure.Allure;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.process.Scratch;
import dev.runboard.benchmarks.suites.JupiterSuite;
import dev.runboard.benchmarks.suites.Libraries;
import dev.runboard.benchmarks.suites.TrivialSuite;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.model.RunSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the listener adds to a JVM that runs trivial tests, against what Allure's adapter adds. */
final class ListenerOverhead {
    private static final int TESTS = 10_000;
    private static final int ROUNDS = 5;
    private static final double GOAL = 0.2;

    /** As much as two launches of the same JVM differ. */
    private static final double NOISE = 1.05;

    private ListenerOverhead() {}

    static List<Row> measure() throws IOException {
        String junit = Libraries.junit();
        String listener = Libraries.junitWithListener();
        String adapter = Libraries.junitWith("io.qameta.allure", "allure-jupiter", Allure.ADAPTER_VERSION);
        Samples alone = new Samples();
        Samples noBoard = new Samples();
        Samples withBoard = new Samples();
        Samples withAllure = new Samples();
        try (JupiterSuite suite = TrivialSuite.compile(TESTS, 0);
                Host board = Host.board()) {
            for (int round = 1; round <= ROUNDS; round++) {
                try (Scratch folder = Scratch.create()) {
                    alone.add(time(suite, folder, junit, List.of()));
                    noBoard.add(time(suite, folder, listener, List.of("-Drunboard.home=" + folder.resolve("home"))));
                    withBoard.add(time(suite, folder, listener, board.publisherOptions()));
                    List<RunSummary> runs = board.client().runs();
                    Evidence.expect("the runs published", round, runs.size());
                    Evidence.expect(
                            "the tests published", TESTS, runs.get(0).counts().passed());
                    board.client().awaitPass(runs.get(0).id());
                    withAllure.add(time(suite, folder, adapter, List.of()));
                    Evidence.expect("the results that Allure wrote", (long) TESTS, countResults(folder));
                }
            }
        }
        String tests = Figure.count(TESTS) + " trivial tests";
        Figure plain = Figure.millis(alone.median()).noting("no listener");
        Figure allure =
                Figure.millis(withAllure.median() - alone.median()).noting("allure-jupiter " + Allure.ADAPTER_VERSION);
        return List.of(
                Row.alone("Run " + tests + ", no listener", alone.withSpread()),
                Row.against("Run " + tests + ", no board", noBoard.withSpread(), plain, NOISE),
                Row.against(
                        "Time added to " + tests + ", no board",
                        Figure.millis(noBoard.median() - alone.median()),
                        allure,
                        GOAL),
                Row.against(
                        "Time added to " + tests + ", with a board",
                        Figure.millis(withBoard.median() - alone.median()),
                        allure,
                        GOAL));
    }

    private static double time(JupiterSuite suite, Scratch folder, String libraries, List<String> options)
            throws IOException {
        try (Program tests = suite.start(folder.path(), libraries, options)) {
            Program.Ran ran = tests.awaitExit(0);
            Evidence.expect(
                    "all tests to pass in " + ran.output(),
                    true,
                    ran.output().contains(" " + TESTS + " tests successful"));
            return ran.millis();
        }
    }

    private static long countResults(Scratch folder) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("allure-results"))) {
            return files.filter(file -> file.toString().endsWith("-result.json"))
                    .count();
        }
    }
}
