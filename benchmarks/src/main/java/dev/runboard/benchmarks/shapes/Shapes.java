package dev.runboard.benchmarks.shapes;

import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.process.Launcher;
import dev.runboard.benchmarks.process.Scratch;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.suites.SuiteShape;
import dev.runboard.benchmarks.table.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Takes every shape through each interface. The board has a small heap, so memory that grows too fast fails it. */
public final class Shapes {
    private Shapes() {}

    public static void measure(Table table) throws IOException {
        try (Scratch files = Scratch.create();
                Launcher launcher = new Launcher()) {
            List<Matrix.Column> columns = new ArrayList<>();
            for (SuiteShape shape : SuiteShape.values()) {
                columns.add(new Matrix.Column(input(shape, 1, files), input(shape, 10, files)));
            }
            Matrix matrix = new Matrix(table, columns);
            table.attempt("shapes on a board", () -> onBoard(table, matrix, launcher));
            table.attempt("shapes as scenarios", () -> ThroughScenarios.measure(matrix));
            ThroughCommands.report(matrix, launcher);
            for (Matrix.Column column : columns) {
                table.attempt(
                        column.label() + " beside Allure",
                        () -> table.addAll(ThroughCommands.besideAllure(column.usual(), launcher)));
            }
        }
    }

    private static Input input(SuiteShape shape, int scale, Scratch files) throws IOException {
        SeededResults results = shape.results(scale, 0);
        Path folder = files.resolve(results.suite());
        if (shape == SuiteShape.FILES) {
            results.writeLog(folder.resolve("results"));
        } else {
            results.writeXml(folder.resolve("results"));
        }
        return new Input(shape, scale, results, folder);
    }

    private static void onBoard(Table table, Matrix matrix, Launcher launcher) throws IOException {
        Host filled = Host.board("-Xmx256m");
        table.attempt("shapes into the board", () -> ThroughHttp.ingest(matrix, filled));
        try (Host board = filled.restart()) {
            ThroughHttp.read(matrix, board.client());
            table.attempt("shapes on the page", () -> {
                try (Chromium chromium = new Chromium()) {
                    ThroughThePage.measure(matrix, board.client(), chromium);
                }
            });
            ThroughCommands.ask(matrix, board.client(), launcher);
            ThroughTheListener.measure(matrix, board);
        }
    }
}
