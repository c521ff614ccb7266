package dev.runboard.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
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

/** The packaged bank's scenarios under the debugger, as a person uses it. */
class DebuggerIT {
    private static final String PORTAL = "examples/bank/src/main/resources/scenarios/portal.js";

    @TempDir
    static Path home;

    private static HostProcess bank;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start() throws IOException {
        bank = HostProcess.bank(home, "--runboard.access=local");
    }

    @AfterAll
    static void stop() {
        bank.close();
    }

    private static Locator state(Page page) {
        return the(page, STATUS, "Debugger state");
    }

    /** The account as the bank's own API has it, for the id that the values panel shows. */
    private static String accountOf(String owner, String values) {
        Matcher id = Pattern.compile("id: \"([^\"]+)\",\\s+owner: \"" + owner).matcher(values);
        assertThat(id.find()).as(values).isTrue();
        return new ApiClient(bank.mount().replace("/test-runs", ""))
                .get("/api/accounts/" + id.group(1))
                .body();
    }

    @Test
    void theFailingScenarioIsDebuggedToItsCause() {
        Page page = chromium.open(bank.mount() + "/scenarios?q=Settles+both+sides");
        page.getByText("planned steps").first().click();
        press(page, "Breakpoint at When Alice sends 30");
        page.reload();
        press(page, "Debug Settles both sides");
        assertThat(state(page)).containsText("at a breakpoint, before “When Alice sends 30”");
        Locator values = the(page, REGION, "Values so far");
        assertThat(values).containsText("owner: \"Bob\", balance: 0");
        String known = values.innerText();
        assertThat(accountOf("Bob", known)).contains("\"balance\":0");

        page.keyboard().press("s");
        assertThat(state(page)).containsText("before “both sides settle”");
        assertThat(values).containsText("amount: 30, fee: 1");
        values.getByText("When Alice sends 30").click();
        assertThat(page.getByText("branch fee payer")).containsText(Pattern.compile("RECEIVER\\s*\\(taken\\)"));

        // On a loaded machine a reload can outlast the few seconds that a run waits for its page.
        the(page, BUTTON, "Keep running").click();
        assertThat(page.getByText("Closing this page cancels the run.")).isHidden();
        Page other = chromium.open(page.url());
        press(other, "Continue");
        other.close();
        assertThat(state(page)).containsText("failure of “Then Bob has 30”");
        page.reload();
        assertThat(the(page, STATUS, "Run status")).hasText("paused");
        assertThat(page.getByText("Bob's balance: expected 30, got 29").first()).isVisible();
        assertThat(accountOf("Bob", known)).contains("\"balance\":29", "\"open\":true");

        press(page, "Stop");
        assertThat(the(page, STATUS, "Run status")).hasText("cancelled");
        assertThat(accountOf("Bob", known)).contains("\"open\":false");
        assertThat(accountOf("Alice", known)).contains("\"open\":false");
    }

    @Test
    void aBrowserScenarioPausesWithItsFrameOnShowAndUsable() throws IOException {
        Page page = chromium.open(bank.mount() + "/scenarios");
        press(page, "Debug Opens an account");
        assertThat(state(page))
                .containsText(Pattern.compile("before the first step.*No breakpoint is set", Pattern.DOTALL));
        int line = Files.readAllLines(HostProcess.CHECKOUT.resolve(PORTAL))
                        .indexOf("    p.then('the API has her account', async (t) => {")
                + 1;
        press(page, "Breakpoint at line " + line);
        assertThat(the(page, BUTTON, "Clear the breakpoint at portal.js:" + line))
                .isVisible();

        press(page, "Continue");

        assertThat(state(page)).containsText("at a breakpoint, before “Then the API has her account”");
        assertThat(page.locator("iframe")).isInViewport();
        FrameLocator portal = page.frameLocator("iframe");
        assertThat(portal.locator("#message")).containsText("Opened an account for Carol");
        press(page, "Enlarge");
        portal.locator("#open [name=owner]").click();
        page.keyboard().type("Bob");
        assertThat(portal.locator("#open [name=owner]")).hasValue("Bob");
        String known = the(page, REGION, "Values so far").innerText();

        press(page, "Continue");

        assertThat(the(page, STATUS, "Run status")).hasText("passed");
        assertThat(accountOf("Carol", known)).contains("\"open\":false");
    }
}
