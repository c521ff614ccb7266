package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.GROUP;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.LIST;
import static com.microsoft.playwright.options.AriaRole.LISTBOX;
import static com.microsoft.playwright.options.AriaRole.OPTION;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.selectStep;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HostProcess;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The packaged bank's Event Model on the canvas. */
class EventModelIT {
    @TempDir
    static Path home;

    private static HostProcess bank;
    private static ApiClient api;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start() throws IOException {
        bank = HostProcess.bank(home, "--runboard.access=local");
        api = new ApiClient(bank.mount());
    }

    @AfterAll
    static void stop() {
        bank.close();
    }

    private static Locator slice(Page page, String name) {
        return the(page, LISTBOX, "Slices").getByRole(OPTION, new Locator.GetByRoleOptions().setName(name));
    }

    private static String colourOf(Locator slice) {
        return (String) slice.evaluate("slice => getComputedStyle(slice.querySelector('.toned')).color");
    }

    @Test
    void aSliceChangesColourAsItsScenariosRun() {
        Page page = chromium.open(bank.mount() + "/event-model");
        Locator opening = slice(page, "Open account");
        assertThat(opening).hasAttribute("data-state", "notRun");
        assertThat(Integer.parseInt(opening.getAttribute("aria-setsize"))).isGreaterThanOrEqualTo(10);
        assertThat(slice(page, "Close account")).hasAttribute("data-state", "unspecified");
        String drift = colourOf(opening);
        assertThat(colourOf(slice(page, "Close account"))).isEqualTo(drift);

        // One of its scenarios runs in this page, and cannot end while its module is held back.
        List<Route> held = new ArrayList<>();
        page.route("**/modules/**/portal.js", held::add, new Page.RouteOptions().setTimes(1));
        page.evaluate("window.neverReloaded = true");
        opening.click();
        press(page, "Run this slice");

        assertThat(opening).hasAttribute("data-state", "running");
        String running = colourOf(opening);
        page.waitForCondition(() -> !held.isEmpty());
        held.get(0).resume();

        assertThat(opening).hasAttribute("data-state", "passed");
        assertThat(List.of(drift, running, colourOf(opening))).doesNotHaveDuplicates();
        assertThat(the(page, REGION, "Specifications")).containsText(Pattern.compile("Opens an account\\s*passed"));
        assertThat(page.evaluate("window.neverReloaded")).isEqualTo(true);
    }

    @Test
    void aTestLeadsToItsSliceWhereTheCodeDisagreesAndBack() {
        String run = api.awaitEnd(api.start("Fraud/Freezes an account")).id();
        Page page = chromium.open(bank.mount() + "/runs/" + run);
        selectStep(page, "her account is frozen");
        assertThat(the(page, REGION, "Touched")).containsText("Frozen");

        the(page, LINK, "Freeze account").click();

        assertThat(slice(page, "Freeze account")).hasAttribute("data-state", "passed");
        assertThat(slice(page, "Freeze account")).isInViewport();
        Locator claims = the(page, REGION, "Hotspots").getByRole(GROUP);
        assertThat(claims).hasCount(2);
        assertThat(claims).containsText(new String[] {"Frozen", "Frozen"});
        assertThat(claims.locator("mark")).hasText("Flagged");

        page.reload();
        the(page, REGION, "Specifications").locator("[aria-current] a").click();
        assertThat(page).hasURL(Pattern.compile("/runs/" + run + "/tests/\\d+"));
        assertThat(the(page, LINK, "Freeze account")).isVisible();
    }

    @Test
    void aPushShowsAtOnceAndARefusedOneLeavesTheCanvasAsItWas() {
        String model = "{\"name\":\"bank\",\"source\":\"workshop\",\"slices\":[%s]}";
        ApiClient pusher = api.with("Content-Type", "application/json");
        Page page = chromium.open(bank.mount() + "/event-model?slice=Grant+a+loan");
        assertThat(page.getByText("This model has no slice “Grant a loan”")).isVisible();

        pusher.send("PUT", "/api/event-model", model.formatted("{\"name\":\"Grant a loan\",\"emits\":[\"Lent\"]}"));
        assertThat(the(page, REGION, "Roles")).containsText(Pattern.compile("Lent\\s*workshop"));

        HttpResponse<String> refused = pusher.send("PUT", "/api/event-model", model.formatted("{\"kind\":\"view\"}"));
        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(refused.body()).contains("slices[0]");
        page.reload();
        assertThat(slice(page, "Grant a loan")).isInViewport();
        assertThat(the(page, REGION, "Roles")).containsText("Lent");

        press(page, "Remove the source workshop");
        page.locator("dialog[open] .danger").click();
        assertThat(page.getByText("This model has no slice “Grant a loan”")).isVisible();
        assertThat(the(page, LIST, "Sources")).not().containsText("workshop");
    }
}
