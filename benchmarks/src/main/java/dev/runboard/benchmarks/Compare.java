package dev.runboard.benchmarks;

import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.suites.SeededResults;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.benchmarks.table.Table;
import dev.runboard.json.Json;
import dev.runboard.wire.ComparedPage;
import dev.runboard.wire.RunComparison;
import dev.runboard.wire.Section;
import java.io.IOException;
import java.util.List;

/** Two runs compared by a board with a 256 MB heap, each pair for the first time. */
final class Compare {
    /** They make six pairs. */
    private static final int RUNS = 3;

    private Compare() {}

    static void measure(Table table) throws IOException {
        for (int percent : List.of(2, 50)) {
            double tenth = 0;
            for (int tests : List.of(10_000, 100_000)) {
                if (tests <= LargePages.mostTests()) {
                    String work = "two runs of " + Figure.count(tests) + " tests, " + percent + "% failing";
                    Samples first = new Samples();
                    Samples paging = new Samples();
                    time(tests, percent, first, paging);
                    table.add(
                            tenth == 0
                                    ? Row.alone("Compare " + work, first.withSpread())
                                    : Row.tenfold("Compare " + work, first.withSpread(), Figure.millis(tenth)));
                    table.add(Row.alone("The last page of failures of " + work, paging.withSpread()));
                    tenth = first.median();
                }
            }
        }
    }

    private static void time(int tests, int percent, Samples first, Samples paging) throws IOException {
        try (Host board = Host.board("-Xmx256m")) {
            Client client = board.client();
            for (int run = 0; run < RUNS; run++) {
                client.publish("r" + run, new SeededResults(tests, percent, run));
                board.awaitStoredOutline("r" + run);
            }
            for (int pair = 0; pair < RUNS * RUNS; pair++) {
                if (pair / RUNS != pair % RUNS) {
                    String query = "?base=r" + pair / RUNS + "&head=r" + pair % RUNS;
                    RunComparison answer = Json.read(timed(client, "api/compare" + query, first), RunComparison.class);
                    int fresh = total(answer, Section.NEWLY_FAILING);
                    int old = total(answer, Section.STILL_FAILING);
                    Evidence.expect("the failures", answer.head().counts().failed(), fresh + old);
                    Evidence.expect("tests that only one run has", 0, total(answer, Section.ADDED));
                    byte[] page = timed(
                            client,
                            "api/compare/tests" + query + "&section=newlyFailing&offset=" + (fresh - 50),
                            paging);
                    Evidence.expect(
                            "the rows of a page",
                            50,
                            Json.read(page, ComparedPage.class).tests().size());
                }
            }
        }
    }

    private static int total(RunComparison answer, Section section) {
        return answer.sections().stream()
                .filter(page -> page.section() == section)
                .findFirst()
                .orElseThrow()
                .total();
    }

    private static byte[] timed(Client client, String path, Samples samples) throws IOException {
        long began = System.nanoTime();
        byte[] answer = client.read(path);
        samples.add(Samples.millisSince(began));
        return answer;
    }
}
