package dev.runboard.benchmarks;

import dev.runboard.benchmarks.allure.AllurePages;
import dev.runboard.benchmarks.allure.AllureReports;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.browser.Visit;
import dev.runboard.benchmarks.process.Cost;
import dev.runboard.benchmarks.process.Launcher;
import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.process.Scratch;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.benchmarks.table.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code runboard report} against {@code allure generate} on the same Surefire XML, and opening what each has made. */
final class Reports {
    /** A number of tests, and the share of Allure's time, memory and opening time that the report may take. */
    private record Size(int tests, double timeGoal, double memoryGoal, double openGoal, int allureRounds) {}

    private static final List<Size> SIZES = List.of(
            new Size(3_000, 0.5, 1, 0.5, 3), new Size(30_000, 0.2, 0.5, 0.25, 1), new Size(100_000, 0.1, 0.25, 0.1, 1));
    private static final List<String> REPORT = List.of("report", "xml", "-o", "report.html");
    private static final int ROUNDS = 3;
    private static final int OPENINGS = 5;

    private final Table table;
    private final Launcher launcher;
    private final Chromium chromium;
    private final AllurePages allurePages;

    private Reports(Table table, Launcher launcher, Chromium chromium, AllurePages allurePages) {
        this.table = table;
        this.launcher = launcher;
        this.chromium = chromium;
        this.allurePages = allurePages;
    }

    static void measure(Table table, AllurePages allurePages) throws IOException {
        try (Launcher launcher = new Launcher();
                Chromium chromium = new Chromium()) {
            Reports reports = new Reports(table, launcher, chromium, allurePages);
            for (Size size : SIZES) {
                if (size.tests() <= LargePages.mostTests()) {
                    table.attempt("report of " + size.tests(), () -> reports.measure(size));
                }
            }
        }
    }

    private void measure(Size size) throws IOException {
        SeededResults results = new SeededResults(size.tests(), 2);
        List<String> byJar =
                new ArrayList<>(List.of(Program.JAVA, "-jar", launcher.jar().toString()));
        byJar.addAll(REPORT);
        try (Scratch work = Scratch.create()) {
            Path xml = results.writeXml(work.resolve("xml"));
            List<Program.Ran> plain = new ArrayList<>();
            List<Program.Ran> launched = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                plain.add(results.verify(Program.run(work.path(), byJar)));
                launched.add(results.verify(launcher.run(work.path(), 0, REPORT)));
            }
            Cost own = Cost.of(launched);
            Cost allure = AllureReports.cost(results, xml, size.allureRounds());
            String tests = Figure.count(size.tests()) + " tests";
            table.add(Row.against("Results to a report, " + tests, own.time(), allure.time(), size.timeGoal()));
            table.add(Row.against(
                    "The same by `java -jar`, " + tests, Cost.of(plain).time(), allure.time(), size.timeGoal()));
            table.add(
                    Row.against("Peak memory of a report, " + tests, own.memory(), allure.memory(), size.memoryGoal()));

            Samples opening = new Samples();
            for (int round = 0; round < OPENINGS; round++) {
                opening.add(Visit.toFirstFailure(
                        chromium, work.resolve("report.html").toUri().toString(), results));
            }
            Figure allureOpening = allurePages.waits(chromium, results).cold();
            table.add(Row.against(
                    "Open a report to a failure, " + tests, opening.withSpread(), allureOpening, size.openGoal()));
        }
    }
}
