package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.runboard.fixtures.FilledBoard;
import dev.runboard.fixtures.Planted;
import dev.runboard.fixtures.Wire;
import dev.runboard.scenario.Scenario;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.Embedded;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Markup, script and controls in every field of everything are text in each view, of the console and of a report. */
class HostilePageIT {
    private static final String TOKEN = "a-token-for-this-test";
    private static final String MADE_OF_TEXT =
            "hostile, [onerror], [href^='javascript:' i], [src^='javascript:' i], [src=x]";

    /** As a link would, without loading the console again. */
    private static final String GO =
            "to => { history.pushState(null, '', to); dispatchEvent(new PopStateEvent('popstate')); dispatchEvent(new HashChangeEvent('hashchange')); }";

    @RegisterExtension
    final Chromium chromium = new Chromium();

    private Page page;

    @Test
    void hostileTextStaysText(@TempDir Path home) throws Exception {
        Scenario scenario = FilledBoard.scenario(Planted.HOSTILE.line(), Planted.HOSTILE);
        try (Embedded host = Embedded.start(
                "jetty", home, scenario, (classes, context) -> context.setInitParameter("runboard.token", TOKEN))) {
            Wire wire = Wire.to(host.mount(), TOKEN);
            FilledBoard board = new FilledBoard(wire, Planted.HOSTILE);
            String test = "?test=" + FilledBoard.testsOf(wire, FilledBoard.RUN).get(0);
            String mount = host.mount() + "/";
            chromium.profile().setExtraHTTPHeaders(Map.of("Runboard-Token", TOKEN));

            page = chromium.open(mount + "runs");
            shows("rb-suite-list", "rb-runs-page");
            showsARun(mount + "runs/filled" + test);
            visit(mount + "scenarios", "rb-scenarios-page");
            visit(mount + "scenarios?show=schedule", "rb-schedule-overview");
            visit(mount + "runs/" + board.runs.get(2) + "?view=timeline&log=1", "rb-failure-card", "rb-log");
            visit(mount + "history", "rb-run-list");
            visit(mount + "compare?base=earlier&head=filled", "rb-comparison-lists");
            visit(
                    mount + "history/suite?suite=" + FilledBoard.encoded(Planted.HOSTILE.line()),
                    "rb-suite-history-page");
            visit(mount + "history/test?suite=shop&test=" + FilledBoard.encoded(scenario.id()), "rb-test-history-page");
            visit(mount + "runners/" + FilledBoard.RUNNER, "rb-runner-tests");
            visit(mount + "plans", "rb-plans-page");
            visit(mount + "plans/" + board.plan, "rb-plan-dashboard");
            visit(mount + "plans/" + board.ladder, "rb-plan-dashboard");
            String slice = wire.get("event-model").json().at("/slices/0/name").asText();
            visit(mount + "event-model?slice=" + FilledBoard.encoded(slice), "rb-event-model-canvas", "rb-slice-panel");

            Path report = Files.write(
                    home.resolve("report.html"),
                    wire.get("runs/filled/export?format=html").body());
            page = chromium.open(report.toUri().toString());
            showsARun(report.toUri() + "#" + test);
        }
    }

    private void showsARun(String address) {
        visit(
                address + "&view=timeline",
                "rb-run-header",
                "rb-faults",
                "rb-test-tree",
                "rb-timeline",
                "rb-failure-card",
                "rb-details",
                "rb-output");
        visit(address + "&view=trace", "rb-trace");
        visit(address + "&view=code", "rb-code");
    }

    private void visit(String address, String... elements) {
        page.evaluate(GO, address);
        shows(elements);
    }

    private void shows(String... elements) {
        for (String element : elements) {
            assertThat(page.locator(element).getByText("<hostile>").first()).isAttached();
        }
        assertThat(page.locator(MADE_OF_TEXT)).hasCount(0);
        Assertions.assertNull(page.evaluate("window.pwned"), page.url());
    }
}
