package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.ALERT;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.selectStep;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HostProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The elements in the bank's own pages, from the one script at the mount, under a context path. */
class ComponentsIT {
    @TempDir
    static Path home;

    private static HostProcess bank;
    private static String token;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start() throws IOException {
        bank = HostProcess.bank(home, "--server.servlet.context-path=/bank");
        token = Files.readString(home.resolve("bank/token")).strip();
    }

    @AfterAll
    static void stop() {
        bank.close();
    }

    private static String checksPage() {
        return bank.mount().replace("test-runs", "checks.html");
    }

    private Page signedInAt(String address) {
        Page page = chromium.open(address);
        page.getByLabel("Token").fill(token);
        press(page, "Sign in");
        assertThat(the(page, HEADING, "Scenarios")).isVisible();
        return page;
    }

    @Test
    void theConsoleInThePortalSignsInAndRunsWithoutLeavingThePage() {
        Page page = signedInAt(checksPage());
        Object entries = page.evaluate("history.length");

        press(page, "Run Settles both sides");

        assertThat(the(page, STATUS, "Run status")).hasText("failed");
        assertThat(the(page, REGION, "Failure")).containsText("expected 30, got 29");
        assertThat(page).hasURL(checksPage());
        assertThat(page).hasTitle("Checks · Example Bank");
        assertThat(page.evaluate("history.length")).isEqualTo(entries);

        press(page, "Copy link");
        String link = (String) page.evaluate("navigator.clipboard.readText()");
        assertThat(link).startsWith(bank.mount() + "/runs/");
        assertThat(the(chromium.open(link), REGION, "Failure")).containsText("expected 30, got 29");
    }

    @Test
    void aBrowserScenarioRunsFromTheConsoleInThePortal() {
        Page page = signedInAt(checksPage());

        press(page, "Run Opens an account");

        assertThat(the(page, STATUS, "Run status")).hasText("passed");
        assertThat(page).hasURL(checksPage());
    }

    @Test
    void elementsThatNameOneRecordingShareASelection() {
        ApiClient api = new ApiClient(bank.mount()).withToken(token);
        String run = api.start("Transfers/Is idempotent");
        api.awaitEnd(run);
        Page page = signedInAt(checksPage());

        page.evaluate("html => { document.querySelector('main').innerHTML = html; }", """
                <rb-timeline src="%1$s"></rb-timeline> <rb-details src="%1$s"></rb-details> <rb-graph src="portal.css"></rb-graph>
                """.formatted(
                        "test-runs/api/runs/" + run + "/recording"));
        selectStep(page, "Alice has");

        assertThat(the(page, REGION, "Details")).containsText("Alice has");
        assertThat(page.getByRole(ALERT)).containsText("This is not a Runboard recording.");
    }

    @Test
    void theScriptCanBeLoadedTwiceAndBesideTheConsolesOwnPage() {
        Page page = signedInAt(bank.mount() + "/scenarios");

        for (String script : List.of("/runboard.js", "/runboard.js?again")) {
            assertThat(page.evaluate("async url => typeof (await import(url)).openRecording", bank.mount() + script))
                    .isEqualTo("function");
        }

        the(page, LINK, "Board").click();
        assertThat(page).hasURL(bank.mount() + "/runs");
    }
}
