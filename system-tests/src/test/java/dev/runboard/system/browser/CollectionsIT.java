package dev.runboard.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.ALERT;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.GROUP;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.LIST;
import static com.microsoft.playwright.options.AriaRole.LISTITEM;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.runboard.scenario.Parameter;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HeldScenario;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The form for variants and parameters, and a collection's view, with server and browser scenarios. */
class CollectionsIT {
    private static final Parameter<Integer> AMOUNT = Parameter.integer("amount", 5, 1, 100);
    private static final String READS = "modules/cases.js#readsItsInputs";
    private static final HeldScenario HELD = new HeldScenario();
    private static final CountDownLatch TIDIED = new CountDownLatch(1);
    private static BootHost host;
    private static ApiClient api;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start(@TempDir Path home) {
        ScenarioProvider scenarios = () -> List.of(
                Scenario.inBrowser("Portal", "Counts", READS)
                        .withVariants("EUR", "USD")
                        .withParameters(AMOUNT),
                HELD.scenario,
                Scenario.of(
                        "Held",
                        "Never ends",
                        s -> s.act("waits", t -> {
                            t.after("tidies", after -> TIDIED.countDown());
                            new CountDownLatch(1).await();
                        })),
                Scenario.of("Held", "Comes last", s -> s.act("passes", t -> {})),
                Scenario.of("Till", "Pays", s -> s.then("in euros", t -> t.check("money", "EUR", t.variant())))
                        .withVariants("EUR", "USD")
                        .withParameters(AMOUNT));
        host = new BootHost(
                home,
                List.of(
                        scenarios,
                        ScenarioCollection.named("money")
                                .withFeatures("Portal", "Till")
                                .withWorkers(3)),
                BootHost.NO_SECURITY,
                "runboard.access=local",
                "runboard.collections.long-night.features=Held");
        api = new ApiClient(host.mount());
    }

    @AfterAll
    static void stop() {
        host.close();
    }

    private static Locator runButton(Page page) {
        return page.getByRole(BUTTON, new Page.GetByRoleOptions().setName("Run").setExact(true));
    }

    private static Locator members(Page page) {
        return the(page, LIST, "Scenarios").getByRole(LISTITEM);
    }

    @Test
    void aRefusedValueIsExplainedBesideItsFieldAndAGoodOneReachesTheBrowsersStep() {
        Page page = chromium.open(host.mount() + "/scenarios");
        Locator form = the(page, GROUP, "Options of Counts");

        form.getByLabel("Variant").selectOption("USD");
        form.getByLabel("amount").fill("101");
        press(page, "Run Counts");

        assertThat(form.getByRole(ALERT)).containsText("must be a whole number from 1 to 100");
        assertThat(form.getByLabel("amount")).isFocused();

        form.getByLabel("amount").fill("41");
        form.getByLabel("amount").press("Enter");

        assertThat(the(page, STATUS, "Run status")).hasText("passed");
        assertThat(the(page, ROW, "in USD, one more is 42")).isVisible();
        assertThat(the(page, REGION, "Test")).containsText("amount = 41");
    }

    @Test
    void browserScenariosTakeTurnsAmongWorkersAndOnlyTheFailedVariantRunsAgain() {
        Page page = chromium.open(host.mount() + "/scenarios?collection=money");

        page.getByLabel("amount").fill("7");
        runButton(page).click();

        assertThat(the(page, STATUS, "Run status")).hasText("failed");
        assertThat(members(page)).containsText(new String[] {"EUR passed", "USD passed", "EUR passed", "USD failed"});

        the(page, LINK, "Open the run").click();
        String first = Chromium.runShownIn(page);
        press(page, "Re-run failed");
        page.waitForURL(address -> !address.contains(first));

        assertThat(api.awaitEnd(Chromium.runShownIn(page)).counts().total()).isEqualTo(1);
        assertThat(the(page, REGION, "Test")).containsText(Pattern.compile("Pays \\[USD].*amount = 7", Pattern.DOTALL));
    }

    @Test
    void twoWorkersShowAsLanesAndOneAbortStopsBothAndCleansUp() {
        Page page = chromium.open(host.mount() + "/scenarios");

        the(page, LINK, "long-night").click();
        page.getByLabel("Workers").selectOption("2");
        runButton(page).click();

        assertThat(members(page)).containsText(new String[] {"running", "running", "waiting"});
        assertThat(the(page, LIST, "Lanes").getByRole(LISTITEM))
                .containsText(new String[] {"running Held", "running Held"});

        press(page, "Abort");

        assertThat(the(page, STATUS, "Run status")).hasText("cancelled");
        assertThat(HELD.cleanedUp).isTrue();
        assertThat(TIDIED.getCount()).isZero();
        page.reload();
        assertThat(members(page))
                .containsText(new String[] {"Cancelled on request", "Cancelled on request", "no result"});
    }
}
