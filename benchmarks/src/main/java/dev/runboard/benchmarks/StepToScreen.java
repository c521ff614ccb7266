package dev.runboard.benchmarks;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.runboard.benchmarks.allure.AllureWatch;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.host.MeasuredScenarios;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.model.Step;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** From a step's last instruction in the host until the page has painted it as passed. */
final class StepToScreen {
    private StepToScreen() {}

    static List<Row> measure(Host bank, Chromium chromium, AllureWatch allure) throws IOException {
        Figure floor = allure.resultToPage(chromium);
        List<Row> rows = new ArrayList<>();
        for (boolean streaming : List.of(true, false)) {
            try (Page tab = chromium.newTab()) {
                if (!streaming) {
                    blockStream(tab);
                }
                Samples delays = watch(bank, bank, tab, streaming ? "live" : "polling");
                String work = "Step to screen, " + (streaming ? "streaming" : "polling");
                rows.add(Row.against(work + ": median", Figure.millis(delays.median()), floor, ResultToScreen.GOAL));
                rows.add(Row.against(work + ": p95", Figure.millis(delays.percentile(95)), floor, ResultToScreen.GOAL));
            }
        }
        return rows;
    }

    /** Inside the browser: Playwright's own routing would delay every other request. */
    private static void blockStream(Page tab) {
        JsonArray urls = new JsonArray();
        urls.add("*/api/stream*");
        JsonObject blocked = new JsonObject();
        blocked.add("urls", urls);
        CDPSession devTools = tab.context().newCDPSession(tab);
        devTools.send("Network.enable");
        devTools.send("Network.setBlockedURLs", blocked);
    }

    /** One host executes the steps, and the page is that of another, or of the same. */
    static Samples watch(Host bank, Host shownBy, Chromium chromium) throws IOException {
        try (Page tab = chromium.newTab()) {
            return watch(bank, shownBy, tab, "live");
        }
    }

    private static Samples watch(Host bank, Host shownBy, Page tab, String connection) throws IOException {
        Client client = shownBy.client();
        String run = bank.client().start(MeasuredScenarios.PACED);
        tab.navigate(client.url("runs/" + run));
        tab.evaluate("probe.shows('rb-timeline', '.line')");
        tab.evaluate("text => probe.says('rb-status-strip', text)", connection);
        tab.evaluate("steps => { window.times = probe.passTimes(steps); }", MeasuredScenarios.PACED_STEPS + 1);
        bank.releasePacedSteps();
        Map<?, ?> painted = (Map<?, ?>) requireNonNull(tab.evaluate("window.times"));
        client.awaitPass(run);

        List<Step> timed = client.detail(run, Step.class).stream()
                .filter(step -> step.result() != null)
                .toList();
        Evidence.expect("the steps timed", MeasuredScenarios.PACED_STEPS, timed.size());
        Samples delays = new Samples();
        for (Step step : timed) {
            Number paintedAt = (Number) requireNonNull(painted.get(String.valueOf(step.id())));
            delays.add(paintedAt.doubleValue() - requireNonNull(step.result()).doubleValue());
        }
        Evidence.expect("every paint after its step", true, delays.percentile(0) >= 0);
        return delays;
    }
}
