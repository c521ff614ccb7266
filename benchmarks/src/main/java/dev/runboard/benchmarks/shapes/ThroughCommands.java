package dev.runboard.benchmarks.shapes;

import dev.runboard.benchmarks.allure.AllureReports;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.process.Cost;
import dev.runboard.benchmarks.process.Launcher;
import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.shapes.Matrix.Repeat;
import dev.runboard.benchmarks.suites.SuiteShape;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import java.io.IOException;
import java.util.List;

/** The shapes through the installed command, from its launch to its exit. */
final class ThroughCommands {
    private static final double ALLURE_GOAL = 0.5;

    private ThroughCommands() {}

    static void ask(Matrix matrix, Client board, Launcher launcher) {
        String url = "--url=" + board.url("");
        matrix.time("`runboard failing-tests`", Repeat.COLD, (input, round) -> {
            Program.Ran ran = launcher.run(input.folder(), 0, List.of("failing-tests", url, input.run(0)));
            return millisIfPrinted(input.results().failures().get(0).name(), ran);
        });
        matrix.time("`runboard failing-spec`", Repeat.COLD, (input, round) -> {
            String test = input.heavyTest().name();
            Program.Ran ran =
                    launcher.run(input.folder(), 0, List.of("failing-spec", url, "--run", input.run(0), test));
            return millisIfPrinted(test + "(Source.java:57)", ran);
        });
        matrix.time("`runboard import`", Repeat.COLD, (input, round) -> {
            Program.Ran ran = launcher.run(input.folder(), 0, List.of("import", url, "results"));
            return input.results().verify(ran).millis();
        });
    }

    private static double millisIfPrinted(String evidence, Program.Ran ran) {
        Evidence.expect("whether it printed " + evidence, true, ran.output().contains(evidence));
        return ran.millis();
    }

    static void report(Matrix matrix, Launcher launcher) {
        matrix.measure(List.of("`runboard report`", "`runboard report`: peak memory"), Repeat.COLD, (input, round) -> {
            Program.Ran ran = report(input, launcher);
            return List.of(Figure.millis(ran.millis()), Figure.megabytes(ran.peakBytes()));
        });
    }

    /** Surefire's XML has no place for attachments. */
    static List<Row> besideAllure(Input input, Launcher launcher) throws IOException {
        if (input.shape() == SuiteShape.FILES) {
            return List.of();
        }
        Cost own = Cost.of(List.of(report(input, launcher), report(input, launcher), report(input, launcher)));
        Cost allure = AllureReports.cost(input.results(), input.folder().resolve("results"), 1);
        String suite = input.shape().label + ", " + Figure.count(input.results().size()) + " tests: ";
        return List.of(
                Row.against(suite + "results to a report", own.time(), allure.time(), ALLURE_GOAL),
                Row.against(suite + "peak memory", own.memory(), allure.memory(), 1));
    }

    private static Program.Ran report(Input input, Launcher launcher) throws IOException {
        return input.results()
                .verify(launcher.run(input.folder(), 0, List.of("report", "results", "-o", "report.html")));
    }
}
