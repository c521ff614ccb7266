package dev.runboard.benchmarks.shapes;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitUntilState;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.browser.Visit;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.shapes.Matrix.Repeat;
import dev.runboard.benchmarks.table.Figure;
import java.util.List;

/** The shapes as a reader opens them, each time in a tab with an empty cache. */
final class ThroughThePage {
    private ThroughThePage() {}

    static void measure(Matrix matrix, Client client, Chromium chromium) {
        matrix.measure(List.of("Page: cold to a failure", "Page: search"), Repeat.COLD, (input, round) -> {
            Visit visit = Visit.of(chromium, client.url("runs/" + input.run(0)), "runboard", input.results());
            return List.of(Figure.millis(visit.cold()), Figure.millis(visit.search()));
        });
        matrix.time("Page: cold to all of the heavy test", Repeat.COLD, (input, round) -> {
            long test = client.idOfFailure(input.run(0), input.heavyTest().name());
            try (Page tab = chromium.newTab("window.shown = results.wholeTest(" + test + ");")) {
                tab.navigate(
                        client.url("runs/" + input.run(0) + "?test=" + test),
                        new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
                return ((Number) requireNonNull(tab.evaluate("window.shown"))).doubleValue();
            }
        });
    }
}
