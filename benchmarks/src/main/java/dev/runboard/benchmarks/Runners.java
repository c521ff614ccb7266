package dev.runboard.benchmarks;

import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.suites.MavenSuite;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.benchmarks.table.Table;
import dev.runboard.json.Json;
import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.RunnerList;
import dev.runboard.wire.RunnerState;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** From asking a resident runner for tests to the board's verdict, against Maven running the same tests. */
final class Runners {
    private static final int SMALL = 100;
    private static final int LARGE = 10_000;
    private static final int ROUNDS = 3;
    private static final int WARM_RUNS_PER_ROUND = 5;
    private static final double WARM_GOAL = 0.1;
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private static final Pattern DISCOVERY = Pattern.compile("\"event\":\"discovered\",\"millis\":(\\d+)");

    private final MavenSuite suite;
    private final Client board;
    private final String runner;
    private final Program resident;

    private Runners(MavenSuite suite, Client board, String runner, Program resident) {
        this.suite = suite;
        this.board = board;
        this.runner = runner;
        this.resident = resident;
    }

    static void measure(Table table) {
        for (int tests : List.of(SMALL, LARGE)) {
            table.attempt("runner of " + tests, () -> table.addAll(measure(tests)));
        }
    }

    private static List<Row> measure(int tests) throws IOException {
        try (MavenSuite suite = new MavenSuite(tests);
                Host board = Host.board()) {
            List<String> command =
                    new ArrayList<>(List.of(Program.JAVA, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
            command.addAll(board.publisherOptions());
            command.addAll(List.of(
                    "-jar",
                    Path.of("runboard-cli/target/runboard.jar").toAbsolutePath().toString(),
                    "resident"));
            try (Program resident = new Program(suite.folder(), command)) {
                RunnerEntry entry = awaitReady(board.client(), resident);
                Evidence.expect("the tests registered", tests, entry.tests());
                Matcher discovery = DISCOVERY.matcher(resident.output());
                Evidence.expect("a discovery in " + resident.output(), true, discovery.find());
                return new Runners(suite, board.client(), entry.id(), resident)
                        .compare(tests, Double.parseDouble(discovery.group(1)));
            }
        }
    }

    private static RunnerEntry awaitReady(Client board, Program resident) throws IOException {
        for (long began = System.nanoTime(); Samples.millisSince(began) < PATIENCE.toMillis(); ) {
            for (RunnerEntry entry :
                    Json.read(board.read("api/runners"), RunnerList.class).runners()) {
                if (entry.state() == RunnerState.READY) {
                    return entry;
                }
            }
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
        throw new IOException("The runner did not get ready:\n" + resident.output());
    }

    private List<Row> compare(int tests, double discovery) throws IOException {
        Samples firstWarm = new Samples();
        Samples warm = new Samples();
        Samples coldOne = new Samples();
        Samples coldAll = new Samples();
        Samples mavenOne = new Samples();
        Samples mavenAll = new Samples();
        List<String> one = List.of(MavenSuite.FIRST_TEST);
        for (int round = 0; round < ROUNDS; round++) {
            letItIdle();
            mavenOne.add(suite.test(1, "-Dtest=" + MavenSuite.FIRST_TEST));
            mavenAll.add(suite.test(tests));
            letItIdle();
            coldOne.add(time(Map.of("mode", "cold", "scenarios", one), 1));
            letItIdle();
            coldAll.add(time(Map.of("mode", "cold", "all", true), tests));
            letItIdle();
            firstWarm.add(time(Map.of("mode", "warm", "scenarios", one), 1));
            for (int again = 0; again < WARM_RUNS_PER_ROUND; again++) {
                warm.add(time(Map.of("mode", "warm", "scenarios", one), 1));
            }
        }
        String size = Figure.count(tests) + " tests";
        Figure ofOne = Figure.millis(mavenOne.median()).noting("mvn -o test -Dtest");
        Figure ofAll = Figure.millis(mavenAll.median()).noting("mvn -o test");
        return List.of(
                Row.against(
                        "Warm re-run of one of " + size + ", request to verdict", warm.withSpread(), ofOne, WARM_GOAL),
                Row.against("First run of one of " + size + " in a warm JVM", firstWarm.withSpread(), ofOne, 1),
                Row.against("Cold run of one of " + size, coldOne.withSpread(), ofOne, 1),
                Row.against("Cold run of all " + size, coldAll.withSpread(), ofAll, 1),
                Row.against("Discover " + size + ", with the JVM's start", Figure.millis(discovery), ofAll, 1));
    }

    /** A runner readies its next JVM after a run, which would take a core from whatever is timed next. */
    private void letItIdle() {
        resident.awaitRest();
    }

    private double time(Map<String, Object> selection, int tests) throws IOException {
        Map<String, Object> request = new HashMap<>(selection);
        request.put("runner", runner);
        long began = System.nanoTime();
        String run = board.start(request);
        board.awaitPass(run);
        double millis = Samples.millisSince(began);
        Evidence.expect(
                "the tests that passed", tests, board.summary(run).counts().passed());
        return millis;
    }
}
