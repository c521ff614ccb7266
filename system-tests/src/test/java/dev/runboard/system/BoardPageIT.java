package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.COMBOBOX;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.LIST;
import static com.microsoft.playwright.options.AriaRole.LISTITEM;
import static com.microsoft.playwright.options.AriaRole.PROGRESSBAR;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.SEARCHBOX;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static com.microsoft.playwright.options.AriaRole.TABLE;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.runboard.scenario.Scenario;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.Embedded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The board page, while suites of several repositories publish to it. */
class BoardPageIT {
    private static final String TOKEN = "a-token-for-the-board-page-test";
    private static final String SEALED = "{\"type\":\"runSealed\"}";

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @AutoClose
    private final Embedded host;

    private final ApiClient api;

    BoardPageIT(@TempDir Path home) throws Exception {
        Scenario adds = Scenario.of("Basics", "Adds up", s -> s.then("it is 4", t -> t.check("sum", 4, 2 + 2)));
        host = Embedded.start("jetty", home, adds, (classes, context) -> {
            context.setInitParameter("runboard.token", TOKEN);
            context.setInitParameter("runboard.orphan-seconds", "0");
        });
        api = new ApiClient(host.mount()).withToken(TOKEN);
    }

    @Test
    void itFollowsALiveRunEjectsToTheArchiveAndFiltersByRepository() throws IOException {
        open("old", "ledger", "fees");
        passBoth("old");
        open("other", "portal", "main");
        passBoth("other");
        Page page = chromium.open(host.mount() + "/runs");
        page.getByLabel("Token").fill(TOKEN);
        press(page, "Sign in");
        Locator suites = the(page, LIST, "Suites");
        assertThat(suites.getByRole(HEADING)).hasCount(3);
        assertThat(page.getByText("keeps 5 runs per suite · 14 days of archive"))
                .isVisible();

        open("live", "ledger", "main");
        api.publish("live", 4, result(1, "failed"));
        assertThat(suites.getByRole(HEADING).first()).hasText("ledger running");
        assertThat(suites.getByRole(PROGRESSBAR)).hasAttribute("aria-valuetext", "1 of 2, with failures");
        assertThat(the(page, LINK, "Go to running")).hasAttribute("href", host.mount() + "/runs/live?go=running");
        assertThat(the(page, LINK, "ledger · 1 of 2")).isVisible();
        assertThat(the(page, BUTTON, "Cancel")).hasCount(0);

        the(page, COMBOBOX, "Repository").selectOption("acme/ledger");
        press(page, "Runs of ledger");
        page.reload();
        Locator cards = the(page, LIST, "Runs of ledger").getByRole(LISTITEM);
        assertThat(cards).containsText(new String[] {"running · main", "passed · fees"});
        assertThat(suites.getByRole(HEADING)).hasCount(1);
        assertThat(cards.first().getByRole(BUTTON)).isDisabled();
        Path export =
                page.waitForDownload(cards.last().getByText("JUnit")::click).path();
        assertThat(Files.readString(export)).contains("<testcase");

        cards.last().getByRole(BUTTON).click();
        assertThat(cards).hasCount(1);
        api.publish("live", 6, result(2, "passed"));
        api.publish("live", 8, List.of(SEALED));
        assertThat(suites.getByRole(HEADING)).hasText("ledger failed");
        assertThat(page.getByRole(PROGRESSBAR)).hasCount(0);

        the(page, SEARCHBOX, "Search runs").fill("ledger");
        page.keyboard().press("Enter");
        Locator archived = the(page, TABLE, "Runs").getByRole(ROW).last();
        assertThat(archived).containsText("archived");
        archived.getByRole(LINK).first().click();
        assertThat(the(page, STATUS, "Run status")).hasText("passed");
    }

    /** Publishes the first three events of a run of two tests. */
    private void open(String run, String suite, String branch) {
        String opened = """
                {"type":"runOpened","suite":"%s","checkout":{"repository":"acme/%s","branch":"%s"}}""";
        String declared = """
                {"type":"testDeclared","test":%d,"identity":"Sums/%<d","path":["Sums"],"name":"Sum %<d"}""";
        api.publish(
                run, 1, List.of(opened.formatted(suite, suite, branch), declared.formatted(1), declared.formatted(2)));
    }

    private void passBoth(String run) {
        api.publish(run, 4, result(1, "passed"));
        api.publish(run, 6, result(2, "passed"));
        api.publish(run, 8, List.of(SEALED));
    }

    private static List<String> result(int test, String status) {
        return List.of(
                "{\"type\":\"attemptStarted\",\"test\":%d}".formatted(test),
                "{\"type\":\"attemptFinished\",\"test\":%d,\"status\":\"%s\"}".formatted(test, status));
    }
}
