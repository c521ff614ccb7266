package dev.runboard.benchmarks;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import dev.runboard.benchmarks.allure.AllureWatch;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Client;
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
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** From a Jupiter test's last instruction, through the listener and a board, until the open page has painted its failure. */
final class ResultToScreen {
    static final double GOAL = 1.0 / 30;

    /** As many rows as fit the screen. */
    private static final int PACED = 12;

    private ResultToScreen() {}

    static List<Row> measure(Host board, Chromium chromium, AllureWatch allure) throws IOException {
        Samples delays = watch(board, board, chromium);
        Figure floor = allure.resultToPage(chromium);
        return List.of(
                Row.against("JUnit result to screen: median", Figure.millis(delays.median()), floor, GOAL),
                Row.against(
                        "JUnit result to screen: slowest of " + PACED,
                        Figure.millis(delays.percentile(100)),
                        floor,
                        GOAL));
    }

    /** The tests publish to one host, and the page is that of another, or of the same. */
    static Samples watch(Host board, Host shownBy, Chromium chromium) throws IOException {
        Client client = shownBy.client();
        try (JupiterSuite suite = TrivialSuite.compile(AllureWatch.BACKLOG, PACED);
                Scratch folder = Scratch.create();
                Program tests = suite.start(folder.path(), Libraries.junitWithListener(), board.publisherOptions());
                Page tab = chromium.newTab()) {
            for (int tries = 0;
                    client.runs().stream()
                            .noneMatch(run -> run.live() && run.counts().passed() == AllureWatch.BACKLOG);
                    tries++) {
                Evidence.expect("a run within a minute. It printed: " + tests.output(), true, tries < 600);
                tab.waitForTimeout(100);
            }
            String run = client.runs().get(0).id();
            tab.navigate(client.url("runs/" + run));
            tab.evaluate("tests => results.whole('runboard', tests)", AllureWatch.BACKLOG);
            tab.evaluate("count => { window.delays = results.failureDelays(count); }", PACED);
            Files.createFile(folder.resolve(TrivialSuite.GO));
            Samples delays = new Samples();
            for (Object delay : (List<?>) requireNonNull(tab.evaluate("window.delays"))) {
                delays.add(((Number) delay).doubleValue());
            }
            tests.awaitExit(1);
            Evidence.expect(
                    "the failures published",
                    PACED,
                    client.summary(run).counts().failed());
            Evidence.expect("every paint after its failure", true, delays.percentile(0) >= 0);
            return delays;
        }
    }
}
