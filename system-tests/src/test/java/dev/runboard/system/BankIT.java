package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.selectStep;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HostProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The packaged bank with its default settings, as a person uses it. */
class BankIT {
    @TempDir
    static Path home;

    private static HostProcess bank;
    private static ApiClient api;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start() throws IOException {
        bank = HostProcess.bank(home);
        api = new ApiClient(bank.mount()).withToken(token());
    }

    @AfterAll
    static void stop() {
        bank.close();
    }

    private static String token() throws IOException {
        return Files.readString(home.resolve("bank/token")).strip();
    }

    private Page signInAt(String address) throws IOException {
        Page page = chromium.open(address);
        page.getByLabel("Token").fill(token());
        press(page, "Sign in");
        return page;
    }

    @Test
    void theScreenAloneTellsWhyTheFailingScenarioFailed() throws IOException {
        Page page = signInAt(bank.mount() + "/scenarios");

        press(page, "Run all");

        assertThat(the(page, STATUS, "Run status")).hasText("failed");
        assertThat(the(page, BUTTON, "30 passed")).isVisible();
        assertThat(the(page, BUTTON, "1 passed on retry")).isVisible();
        assertThat(the(page, REGION, "Failure")).containsText("Bob's balance: expected 30, got 29");
        assertThat(the(page, REGION, "Failure")).isInViewport();
        assertThat(the(page, REGION, "Read from"))
                .containsText(Pattern.compile(
                        "fee: 1.*token: \"•••••\".*fee payer.*RECEIVER\\s*\\(taken\\)", Pattern.DOTALL));
        assertThat(the(page, REGION, "Source")).containsText("eventually(\"Bob's balance\", 30");
        assertThat(the(page, ROW, "ledger balances")).containsText("not reached: Bob has 30 failed");
        assertThat(page.locator(".edge.critical")).hasCount(2);

        press(page, "Copy failure");
        assertThat((String) page.evaluate("navigator.clipboard.readText()"))
                .contains("expected 30, got 29", bank.mount() + "/runs/" + Chromium.runShownIn(page) + "/tests/");
    }

    @Test
    void selectingAStepSelectsItEverywhereAndInTheAddress() throws IOException {
        String run = api.awaitEnd(api.start("Transfers/Settles both sides")).id();
        Page page = signInAt(bank.mount() + "/runs/" + run);
        Locator graph = the(page, REGION, "Dependencies");

        graph.getByRole(BUTTON, new Locator.GetByRoleOptions().setName("Alice sends 30"))
                .click();
        assertThat(the(page, ROW, "Alice sends 30")).hasAttribute("aria-selected", "true");
        page.reload();
        assertThat(the(page, REGION, "Progress points")).isVisible();

        selectStep(page, "Alice has 70");
        assertThat(graph.locator("[aria-pressed=true]")).containsText("Alice has 70");
        assertThat(the(page, REGION, "Assertions")).containsText("Alice's balance");
    }

    @Test
    void theLinkInTheLogSignsInWithACookieForTheConsoleAlone() throws IOException {
        Matcher link = Pattern.compile("http://\\S+sign-in\\S+").matcher(bank.log());
        assertThat(link.find()).isTrue();
        Page page = chromium.open(link.group());
        assertThat(the(page, HEADING, "Board")).isVisible();

        page.navigate(bank.mount().replace("/test-runs", "/"));
        the(page, LINK, "Test runs").click();

        assertThat(the(page, HEADING, "Board")).isVisible();
        assertThat(chromium.profile().cookies())
                .singleElement()
                .extracting("path", "httpOnly")
                .containsExactly("/test-runs", true);
        assertThat(bank.log()).doesNotContain(token());
    }

    @Test
    void runsOutlastAKilledApplication(@TempDir Path folder) throws IOException {
        RunSummary finished;
        String cutShort;
        try (HostProcess first = HostProcess.bank(folder, "--runboard.access=local", "--bank.projection-lag=1h")) {
            ApiClient before = new ApiClient(first.mount());
            finished = before.awaitEnd(before.start("Transfers/Refuses an overdraft"));
            cutShort = before.start("Transfers/Settles both sides");
            first.kill();
        }

        try (HostProcess second = HostProcess.bank(folder, "--runboard.access=local")) {
            ApiClient after = new ApiClient(second.mount());
            assertThat(after.summary(finished.id())).isEqualTo(finished);
            assertThat(after.summary(cutShort).status()).isEqualTo(RunStatus.ORPHANED);
            assertThat(the(chromium.open(second.mount() + "/runs/" + finished.id()), ROW, "nothing has moved"))
                    .isVisible();
        }
    }
}
