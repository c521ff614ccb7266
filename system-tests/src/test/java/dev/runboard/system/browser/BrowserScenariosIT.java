package dev.runboard.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import dev.runboard.event.StepEvent;
import dev.runboard.model.Counts;
import dev.runboard.model.RunStatus;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import dev.runboard.wire.CatalogEntry;
import dev.runboard.wire.CatalogListing;
import dev.runboard.wire.EventPage;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Browser scenarios that go wrong, are stopped, or lose their page. The host has a context path. */
class BrowserScenariosIT {
    private static final AtomicReference<String> STATE = new AtomicReference<>();
    private static final AtomicInteger TIDIED = new AtomicInteger();
    private static BootHost host;
    private static ApiClient api;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start(@TempDir Path home) {
        ScenarioProvider scenarios = () -> List.of(
                Scenario.inBrowser("A", "missing", "modules/missing.js"),
                Scenario.inBrowser("A", "imports", "modules/imports-too-much.js"),
                Scenario.inBrowser("A", "syntax", "modules/twin.js"),
                Scenario.inBrowser("A", "export", "modules/cases.js#misspelt"),
                Scenario.inBrowser("A", "declaring", "modules/cases.js#throwsWhileDeclaring"),
                Scenario.inBrowser("A", "throwing", "modules/cases.js#throwsInAStep"),
                Scenario.inBrowser("A", "framing", "modules/cases.js#framesAPage"),
                Scenario.inBrowser("A", "lost", "modules/cases.js#opensNoPage"),
                Scenario.inBrowser("A", "stray", "modules/cases.js#throwsBehindAFetch"),
                Scenario.inBrowser("A", "slow", "modules/cases.js#waitsForTheHost")
                        .withTimeout(Duration.ofSeconds(3)),
                Scenario.inBrowser("A", "waits", "modules/cases.js#waitsForTheHost"),
                Scenario.inBrowser("A", "many", "modules/cases.js#manySteps"));
        Filter application = (in, out, chain) -> {
            String path = ((HttpServletRequest) in).getServletPath();
            if (path.equals("/state") || path.equals("/tidied")) {
                TIDIED.addAndGet(path.equals("/tidied") ? 1 : 0);
                ((HttpServletResponse) out).setHeader("X-Frame-Options", "DENY");
                out.setContentType("text/plain");
                out.getWriter().write(STATE.get());
            } else {
                chain.doFilter(in, out);
            }
        };
        host = new BootHost(
                home,
                List.of(scenarios, application),
                BootHost.NO_SECURITY,
                "runboard.access=local",
                "server.servlet.context-path=/shop");
        api = new ApiClient(host.mount());
    }

    @AfterAll
    static void stop() {
        host.close();
    }

    @BeforeEach
    void reset() {
        STATE.set("not yet");
        TIDIED.set(0);
    }

    private Page run(String name) {
        Page page = chromium.open(host.mount() + "/scenarios");
        press(page, "Run " + name);
        return page;
    }

    private Page runUntilItWaits() {
        Page page = run("waits");
        assertThat(the(page, ROW, "the host says go")).containsText("not yet");
        return page;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            imports   | The module modules/imports-too-much.js could not be loaded
            syntax    | The module modules/twin.js could not be loaded: Unexpected
            export    | it exports no function "misspelt"
            declaring | Declaring the steps in modules/cases.js threw: no fixtures today
            throwing  | <b>not</b> a function
            framing   | X-Frame-Options: SAMEORIGIN
            lost      | The page /nowhere answered with status 404
            stray     | nobody waited for this
            slow      | The scenario timed out after 3 s
            """)
    void whatGoesWrongGivesAFailedRunThatSaysSo(String scenario, String message) {
        chromium.profile()
                .route(
                        "**/twin.js",
                        route -> route.fulfill(new Route.FulfillOptions()
                                .setContentType("text/javascript")
                                .setBody("export default )")));

        Page page = run(scenario);

        assertThat(the(page, STATUS, "Run status")).hasText("failed");
        assertThat(the(page, REGION, "Failure")).containsText(message);
    }

    @Test
    void aMissingModuleIsToldInTheCatalog() {
        assertThat(api.get("/api/catalog", CatalogListing.class).entries())
                .filteredOn(entry -> entry.problem() != null)
                .singleElement()
                .extracting(CatalogEntry::problem)
                .asString()
                .contains("modules/missing.js is not on the class path");
    }

    @Test
    void cancelStopsThePageAndItCleansUp() {
        Page page = runUntilItWaits();

        press(page, "Cancel");

        assertThat(the(page, STATUS, "Run status")).hasText("cancelled");
        await().until(() -> TIDIED.get() == 1);
    }

    @Test
    void aReloadedPageRunsTheScenarioAgain() {
        Page page = runUntilItWaits();
        String run = Chromium.runShownIn(page);

        page.reload();
        STATE.set("go");

        assertThat(api.awaitEnd(run).counts()).isEqualTo(new Counts(1, 0, 1, 0, 0, 0, 0));
    }

    @Test
    void closingThePageCancelsTheRun() {
        Page page = runUntilItWaits();
        String run = Chromium.runShownIn(page);

        page.close();

        assertThat(api.awaitEnd(run).status()).isEqualTo(RunStatus.CANCELLED);
    }

    @Test
    void thousandsOfStepsArriveWholeEvenIfAnswersAreLost() {
        AtomicInteger reports = new AtomicInteger();
        AtomicBoolean dismissed = new AtomicBoolean();
        chromium.profile().route("**/browser", route -> {
            APIResponse answer = route.fetch();
            if (reports.incrementAndGet() % 10 == 1) {
                route.abort();
            } else {
                route.fulfill(new Route.FulfillOptions().setResponse(answer));
                dismissed.set(
                        answer.status() == 204 && !route.request().postData().contains("\"turn\""));
            }
        });

        Page page = run("many");

        assertThat(the(page, STATUS, "Run status"))
                .hasText("passed", new LocatorAssertions.HasTextOptions().setTimeout(120_000));
        // A request that the route still holds when the browser closes would be an error.
        page.waitForCondition(dismissed::get);
        String events = "/api/runs/" + Chromium.runShownIn(page) + "/events?after=";
        long checks = Stream.iterate(
                        api.get(events + 0, EventPage.class),
                        next -> !next.events().isEmpty(),
                        last -> api.get(events + last.cursor(), EventPage.class))
                .flatMap(each -> each.events().stream())
                .filter(each -> each.event() instanceof StepEvent.Checked)
                .count();
        assertThat(checks).isEqualTo(2500);
    }
}
