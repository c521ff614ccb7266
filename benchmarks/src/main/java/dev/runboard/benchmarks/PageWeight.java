package dev.runboard.benchmarks;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import dev.runboard.benchmarks.allure.AllurePages;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.host.MeasuredScenarios;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The script and style that a first visit loads, as they cross the wire. */
final class PageWeight {
    private static final double GOAL = 0.1;

    private PageWeight() {}

    static List<Row> measure(Host bank, Chromium chromium, AllurePages allurePages) throws IOException {
        Client client = bank.client();
        String run = client.start(MeasuredScenarios.chainId(10));
        client.awaitPass(run);
        Figure board = weigh(chromium, client.url("runs"), "probe.shows('rb-suite-list', '.suite')");
        Figure runPage = weigh(chromium, client.url("runs/" + run), "probe.passedRun(10)");
        Figure allure = allurePages.weight(chromium);
        return List.of(
                Row.against("Script and style, gzipped: board", board, allure, GOAL),
                Row.against("Script and style, gzipped: run page with graph", runPage, allure, GOAL));
    }

    private static Figure weigh(Chromium chromium, String url, String untilShown) throws IOException {
        try (Page tab = chromium.newTab()) {
            List<Response> responses = new ArrayList<>();
            tab.onResponse(responses::add);
            tab.navigate(url);
            tab.evaluate(untilShown);
            long bytes = 0;
            for (Response response : List.copyOf(responses)) {
                if (response.headers().getOrDefault("content-type", "").matches(".*(javascript|css).*")) {
                    Evidence.expect(
                            "the encoding of " + response.url(), "gzip", response.headerValue("content-encoding"));
                    bytes += Long.parseLong(response.headerValue("content-length"));
                }
            }
            Evidence.expect("some script loaded", true, bytes > 0);
            return Figure.bytes(bytes);
        }
    }
}
