package dev.runboard.benchmarks;

import dev.runboard.benchmarks.allure.AllurePages;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.browser.Visit;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.benchmarks.table.Table;
import java.io.IOException;
import java.util.List;

/** A finished run's page in a tab with an empty cache, and a search on it, against Allure's report of the same results. */
final class LargePages {
    /** A number of tests, and the share of Allure's time that each wait may take. */
    private record Size(int tests, double coldGoal, double searchGoal) {}

    private static final List<Size> SIZES =
            List.of(new Size(3_000, 0.5, 1), new Size(30_000, 0.25, 1), new Size(100_000, 0.1, 0.5));
    private static final int ROUNDS = 5;

    private LargePages() {}

    static void measure(Table table, AllurePages allurePages) throws IOException {
        try (Host board = Host.board();
                Chromium chromium = new Chromium()) {
            for (Size size : SIZES) {
                if (size.tests() <= mostTests()) {
                    table.attempt(
                            "pages of " + size.tests(),
                            () -> table.addAll(measure(board.client(), chromium, allurePages, size)));
                }
            }
        }
    }

    static int mostTests() {
        String limit = System.getenv("MOST_TESTS");
        return limit == null ? Integer.MAX_VALUE : Integer.parseInt(limit);
    }

    private static List<Row> measure(Client client, Chromium chromium, AllurePages allurePages, Size size)
            throws IOException {
        SeededResults results = new SeededResults(size.tests(), 2);
        String run = "pages-" + size.tests();
        client.publish(run, results);

        Visit.of(chromium, client.url("runs/" + run), "runboard", results);
        Samples cold = new Samples();
        Samples search = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            Visit visit = Visit.of(chromium, client.url("runs/" + run), "runboard", results);
            cold.add(visit.cold());
            search.add(visit.search());
        }
        AllurePages.Waits allure = allurePages.waits(chromium, results);
        String tests = Figure.count(size.tests()) + " tests";
        return List.of(
                Row.against("Cold page to a failure, " + tests, cold.withSpread(), allure.cold(), size.coldGoal()),
                Row.against("Search, " + tests, search.withSpread(), allure.search(), size.searchGoal()));
    }
}
