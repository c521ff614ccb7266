package dev.runboard.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.benchmarks.allure.Allure;
import dev.runboard.benchmarks.allure.AllurePages;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.browser.Visit;
import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.process.Scratch;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code runboard report} against {@code allure generate} on the same Surefire XML, and opening what each has made. */
final class Reports {
    /** A number of tests, and the share of Allure's time, memory and opening time that the report may take. */
    private record Size(int tests, double timeGoal, double memoryGoal, double openGoal, int allureRounds) {}

    /** The median time of some processes, and the most memory that any of them held. */
    private record Cost(Figure time, Figure memory) {
        static Cost of(List<Program.Ran> rounds) {
            Samples millis = new Samples();
            rounds.forEach(ran -> millis.add(ran.millis()));
            long peak = rounds.stream().mapToLong(Program.Ran::peakBytes).max().orElseThrow();
            return new Cost(Figure.millis(millis.median()), Figure.megabytes(peak));
        }
    }

    private static final List<Size> SIZES = List.of(
            new Size(3_000, 0.5, 1, 0.5, 3), new Size(30_000, 0.2, 0.5, 0.25, 1), new Size(100_000, 0.1, 0.25, 0.1, 1));
    private static final int ROUNDS = 5;

    private Reports() {}

    static List<Row> measure() throws IOException {
        List<Row> rows = new ArrayList<>();
        try (Scratch prefix = Scratch.create();
                Chromium chromium = new Chromium()) {
            Program.run(
                    Path.of("."),
                    List.of("scripts/install", "--no-build", prefix.path().toString()));
            for (Size size : SIZES) {
                if (size.tests() <= LargePages.mostTests()) {
                    rows.addAll(measure(size, prefix, chromium));
                }
            }
        }
        return rows;
    }

    private static List<Row> measure(Size size, Scratch prefix, Chromium chromium) throws IOException {
        SeededResults results = new SeededResults(size.tests(), 2);
        try (Scratch work = Scratch.create()) {
            Path xml = results.writeXml(work.resolve("xml"));
            String jar = prefix.resolve("lib/runboard/runboard.jar").toString();
            Cost plain = report(List.of(Program.JAVA, "-jar", jar), work, results);
            Cost own = report(List.of(prefix.resolve("bin/runboard").toString()), work, results);
            Cost allure = allure(xml, size.allureRounds());
            Samples opening = new Samples();
            for (int round = 0; round < ROUNDS; round++) {
                opening.add(
                        Visit.of(chromium, work.resolve("report.html").toUri().toString(), "runboard", results)
                                .cold());
            }
            Figure allureOpening = new AllurePages(chromium)
                    .waits(results, size.allureRounds())
                    .cold();
            String tests = Figure.count(size.tests()) + " tests";
            return List.of(
                    Row.against("Results to a report, " + tests, own.time(), allure.time(), size.timeGoal()),
                    Row.against("The same by `java -jar`", plain.time(), allure.time(), size.timeGoal()),
                    Row.against("Peak memory of a report, " + tests, own.memory(), allure.memory(), size.memoryGoal()),
                    Row.against(
                            "Open a report to a failure, " + tests,
                            opening.withSpread(),
                            allureOpening,
                            size.openGoal()));
        }
    }

    private static Cost report(List<String> runboard, Scratch work, SeededResults results) throws IOException {
        List<String> command = new ArrayList<>(runboard);
        command.addAll(List.of("report", "xml", "-o", "report.html"));
        List<Program.Ran> rounds = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Program.Ran ran = Program.run(work.path(), command);
            String json = ran.output().substring(ran.output().indexOf('{'));
            JsonNode counts = Json.read(json.getBytes(UTF_8), JsonNode.class).path("counts");
            Evidence.expect("the tests", results.size(), counts.path("total").asInt());
            Evidence.expect(
                    "the failures",
                    results.failures().size(),
                    counts.path("failed").asInt());
            rounds.add(ran);
        }
        return Cost.of(rounds);
    }

    /** Each figure is that of whichever version is better at it. */
    private static Cost allure(Path xml, int rounds) throws IOException {
        List<Figure> times = new ArrayList<>();
        List<Figure> peaks = new ArrayList<>();
        for (Allure allure : Allure.values()) {
            List<Program.Ran> runs = new ArrayList<>();
            try {
                while (runs.size() < rounds) {
                    try (Scratch out = Scratch.create()) {
                        runs.add(allure.generate(xml, out.resolve("report")));
                    }
                }
            } catch (IOException e) {
                System.err.println(allure.label() + " made no report: " + e.getMessage());
                continue;
            }
            Cost cost = Cost.of(runs);
            times.add(cost.time().noting(allure.label()));
            peaks.add(cost.memory().noting(allure.label()));
        }
        Evidence.expect("a report from some version of Allure", false, times.isEmpty());
        return new Cost(Figure.least(times), Figure.least(peaks));
    }
}
