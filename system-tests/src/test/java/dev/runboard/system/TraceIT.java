package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.GRID;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static com.microsoft.playwright.options.AriaRole.TREEGRID;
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
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The views of a test, on the packaged bank. */
class TraceIT {
    @TempDir
    static Path home;

    private static HostProcess bank;
    private static String token;
    private static ApiClient api;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start() throws IOException {
        bank = HostProcess.bank(home);
        token = Files.readString(home.resolve("bank/token")).strip();
        api = new ApiClient(bank.mount()).withToken(token);
    }

    @AfterAll
    static void stop() {
        bank.close();
    }

    private Page signInAt(String path) {
        Page page = chromium.open(bank.mount() + path);
        page.getByLabel("Token").fill(token);
        press(page, "Sign in");
        return page;
    }

    private String runPayroll() {
        return "/runs/"
                + api.awaitEnd(api.start("Payroll/Pays each working month")).id();
    }

    private static Locator row(Page page, String text) {
        return the(page, TREEGRID, "Trace").getByRole(ROW).filter(new Locator.FilterOptions().setHasText(text));
    }

    @Test
    void aReaderFollowsALoopIntoAHelperAndFindsTheViewAndTheNotesAsTheyLeftThemInTheNextRun() {
        Page page = signInAt(runPayroll());

        press(page, "Trace");
        assertThat(page).hasURL(Pattern.compile("view=trace"));
        assertThat(row(page, "hire()")).containsText(Pattern.compile("2 steps\\s+Payroll\\.java:\\d+"));
        assertThat(row(page, "months")).containsText("4 iterations");
        assertThat(row(page, "August")).containsText("no steps");
        openTheReceiptOfJuly(page);
        row(page, "the receipt is for 60").getByRole(BUTTON).click();
        assertThat(row(page, "the receipt is for 60")).containsText("fee → 1");

        page.navigate(bank.mount() + runPayroll());
        openTheReceiptOfJuly(page);
        assertThat(row(page, "the receipt is for 60")).containsText("fee → 1");

        page.getByRole(BUTTON, new Page.GetByRoleOptions().setName(Pattern.compile("^Log \\d+$")))
                .click();
        the(page, GRID, "Log").getByText("Sending 60 for September").click();
        assertThat(row(page, "the wage for September is sent")).hasAttribute("aria-selected", "true");

        row(page, "September is sent").getByText("the wage for").dblclick();
        assertThat(page)
                .hasURL(Pattern.compile("view=code&file=dev/runboard/examples/bank/scenarios/Payroll.java&line=\\d+"));

        press(page, "Events");
        page.getByLabel("Filter events").fill("helperCalled hire");
        the(page, GRID, "Events").getByText("hire()").click();
        assertThat(the(page, GRID, "Events")).containsText("\"calledAt\"");
    }

    private static void openTheReceiptOfJuly(Page page) {
        row(page, "#2 July").click();
        page.keyboard().press("ArrowRight");
        row(page, "pay()").click();
    }

    @Test
    void aBrowserScenarioShowsTheFunctionsOfItsOtherModule() {
        Page page = signInAt("/scenarios?q=Sends+money");
        press(page, "Run Sends money");
        assertThat(the(page, STATUS, "Run status")).hasText("passed");

        press(page, "Trace");

        assertThat(row(page, "givenAccount()")).hasCount(2);
        assertThat(row(page, "givenAccount()").first())
                .containsText(Pattern.compile("1 step · Alice has 200\\s+accounts\\.js:\\d+"));
    }
}
