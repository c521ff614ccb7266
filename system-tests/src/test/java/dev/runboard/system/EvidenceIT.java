package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.DIALOG;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.runboard.judge.RuleJudge;
import dev.runboard.model.RunStatus;
import dev.runboard.scenario.Scenario;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HostProcess;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Screenshots, the judge and the application's log, as a reader meets them. */
class EvidenceIT {
    private static final String PHOTOGRAPHS = "Evidence/Photographs a transfer";

    @TempDir
    static Path home;

    private static HostProcess bank;
    private static ApiClient api;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start() throws IOException {
        bank = HostProcess.bank(home, "--runboard.access=local", "--bank.chromium=" + System.getenv("CHROMIUM"));
        api = new ApiClient(bank.mount());
    }

    @AfterAll
    static void stop() {
        bank.close();
    }

    private static void assertShows(Page page, String place, String step) {
        Locator lightbox = the(page, DIALOG, "Images of the run");
        assertThat(lightbox).containsText(place);
        assertThat(lightbox).containsText(step);
        assertThat(lightbox.locator("img")).hasJSProperty("naturalWidth", 1100);
    }

    @Test
    void everyStepInChromiumHasAScreenshotAndTheLightboxStepsThroughThem() throws IOException {
        String run = api.start(PHOTOGRAPHS, "Evidence/Judges a refusal");
        assertThat(api.awaitEnd(run).counts().passed()).isEqualTo(2);
        assertThat(bank.descendants()).isEmpty();
        assertThat(api.get("/api/runs/" + run + "/events").body()).contains("(PageImpl)");
        Page page = chromium.open(bank.mount() + "/runs/" + run);
        page.getByText("Photographs a transfer").first().click();

        assertThat(page.locator("rb-timeline .shots")).hasCount(4);
        Locator camera = the(page, ROW, "she sends it").locator(".shots");
        camera.click();
        assertShows(page, "3 of 4", "When she sends it");
        page.keyboard().press("ArrowRight");
        assertShows(page, "4 of 4", "Then the portal shows her statement");
        page.keyboard().press("Home");
        assertShows(page, "1 of 4", "Given the portal is open in Chromium");
        String link = page.url();
        page.keyboard().press("Escape");
        assertThat(camera).isFocused();
        assertShows(chromium.open(link), "1 of 4", "Photographs a transfer");

        Path report = Files.writeString(
                home.resolve("report.html"),
                api.get("/api/runs/" + run + "/export?format=html").body());
        Page offline = chromium.open(report.toUri() + "#" + link.substring(link.indexOf('?')));
        press(offline, "Next image");
        assertShows(offline, "2 of 4", "When Alice fills in a transfer of 60");

        page.getByText("Judges a refusal").first().click();
        the(page, ROW, "Alice tries to send 500")
                .getByText("Alice tries to send 500")
                .click();
        assertThat(the(page, REGION, "Details"))
                .containsText(Pattern.compile("INFO.*TransferService.*of 500 is requested", Pattern.DOTALL));
        the(page, ROW, "fit for a customer").getByText("fit for a customer").click();
        assertThat(the(page, REGION, "Assertions")).containsText(Pattern.compile("The judge said yes\\s*rule-based"));
    }

    @Test
    void aCancelWhileChromiumStartsLeavesNoProcessBehind() {
        String run = api.start(PHOTOGRAPHS);
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(10))
                .until(() -> !bank.descendants().isEmpty());

        api.send("POST", "/api/runs/" + run + "/cancel", "{}");

        assertThat(api.awaitEnd(run).status()).isEqualTo(RunStatus.CANCELLED);
        assertThat(bank.descendants()).isEmpty();
    }

    @Test
    void aBrowserScenarioAttachesAndIsJudgedAndTheCardSaysWhy(@TempDir Path own) {
        Filter letter = (in, out, chain) -> {
            if (((HttpServletRequest) in).getServletPath().equals("/letter")) {
                out.setContentType("text/html");
                out.getWriter().write("<h1>Reminder</h1><label>To <input></label><p>Pay now.</p>");
            } else {
                chain.doFilter(in, out);
            }
        };
        List<?> beans =
                List.of(Scenario.inBrowser("Letters", "Reminds", "modules/evidence.js"), new RuleJudge(), letter);
        try (var host = new BootHost(own, beans, BootHost.NO_SECURITY, "runboard.access=local")) {
            Page page = chromium.open(host.mount() + "/scenarios");
            press(page, "Run Reminds");

            assertThat(the(page, STATUS, "Run status")).hasText("failed");
            assertThat(the(page, REGION, "Failure").locator("dd")).containsText(new String[] {
                "must have at most 20 words",
                "Pay now. Your code is •••••.",
                "✗ must contain \"please\": not found",
                "rule-based"
            });
            assertThat(the(page, REGION, "Details")).containsText("\"film\" was not kept: it has 11,534,336 bytes");
            String file =
                    the(page, REGION, "Files of the step").getByText("letter").getAttribute("href");
            assertThat(page.request().get(file).text()).isEqualTo("Pay now. Your code is •••••.");
            the(page, BUTTON, "Attached picture screenshot").click();
            assertShows(page, "2 of 2", "failed");
        }
    }
}
