package dev.runboard.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.CHECKBOX;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.LIST;
import static com.microsoft.playwright.options.AriaRole.NAVIGATION;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static com.microsoft.playwright.options.AriaRole.TABLE;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HostProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The bank is its own, since every sixth quote for yen in one process fails, and so the counts are exact. */
class PlansIT {
    private static final String QUOTES = "Quotes the advertised rate";

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @Test
    void aPlanAndALadderExposeTheBanksFlakyScenario(@TempDir Path home) throws IOException {
        try (HostProcess bank = HostProcess.bank(home, "--runboard.access=local")) {
            Page page = chromium.open(bank.mount() + "/plans");

            planTwentyOfEach(page);
            openAFailureAndComeBack(page);
            readTheFlakyLedger(page);
            climbTheLadder(page, bank);
        }
    }

    private static void planTwentyOfEach(Page page) {
        press(page, "New plan");
        the(page, CHECKBOX, QUOTES).check();
        page.getByLabel("Runs of each").fill("20");
        press(page, "Save and top up");

        Locator cells = the(page, TABLE, "Pass rates").getByRole(BUTTON);
        assertThat(cells).containsText(new Pattern[] {
            Pattern.compile("EURO\\s+100%\\s+passing\\s+20 of 20"),
            Pattern.compile("POUND\\s+100%\\s+passing\\s+20 of 20"),
            Pattern.compile("YEN\\s+85%\\s+flaky\\s+20 of 20")
        });
        assertThat(cells).hasCount(3);
    }

    private static void openAFailureAndComeBack(Page page) {
        press(page, QUOTES + " · YEN");
        Locator runs = runsIn(page, "Runs of Exchange/" + QUOTES + " · YEN");
        assertThat(runs).hasCount(20);
        assertThat(failed(runs)).hasCount(3);
        String openCell = page.url();

        failed(runs).getByRole(LINK).first().click();
        assertThat(the(page, STATUS, "Run status")).hasText("failed");
        the(page, NAVIGATION, "Breadcrumb").getByRole(LINK).first().click();

        assertThat(page).hasURL(openCell);
        assertThat(runs).hasCount(20);
    }

    private static void readTheFlakyLedger(Page page) {
        the(page, LINK, "Trends of bank").click();

        Locator flaky = the(page, REGION, "Flaky tests").locator("tbody tr");
        assertThat(flaky).hasCount(1);
        assertThat(flaky).containsText(QUOTES + " [YEN]");
        assertThat(flaky).containsText("failed in 3 runs on code that also passed");
    }

    private static void climbTheLadder(Page page, HostProcess bank) throws IOException {
        String ladder = Files.readString(HostProcess.CHECKOUT.resolve("examples/bank/plans/ladder.json"));
        assertThat(new ApiClient(bank.mount())
                        .send("POST", "/api/plans", ladder)
                        .statusCode())
                .isEqualTo(201);
        the(page, LINK, "Plans").click();
        the(page, LINK, "Currencies").click();

        press(page, "Top up");
        Locator climbers = the(page, LIST, "Climbers");
        assertThat(climbers.getByRole(BUTTON))
                .containsText(new String[] {"EURO reached the top", "POUND reached the top", "YEN failed at core"});
        press(page, "YEN");
        Locator rungs = the(page, LIST, "Rungs of YEN").getByRole(BUTTON);
        assertThat(rungs).containsText(new String[] {"smoke passed", "core failed", "edge not reached"});
        rungs.nth(1).click();

        // The sixth quote is the ladder's fourth, and those in flight beside it may finish.
        Locator runs = runsIn(page, "Runs of YEN on core");
        assertThat(runs.nth(3)).containsText("failed");
        assertThat(failed(runs)).hasCount(1);
        assertThat(climbers).isVisible();
    }

    private static Locator runsIn(Page page, String list) {
        return the(page, TABLE, list).locator("tbody tr");
    }

    private static Locator failed(Locator runs) {
        return runs.filter(new Locator.FilterOptions().setHasText(Pattern.compile("^\\s*failed")));
    }
}
