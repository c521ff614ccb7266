package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.COMBOBOX;
import static com.microsoft.playwright.options.AriaRole.DIALOG;
import static com.microsoft.playwright.options.AriaRole.LIST;
import static com.microsoft.playwright.options.AriaRole.MENUITEM;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.MouseButton;
import com.microsoft.playwright.options.SelectOption;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The schedule builder, and the "last run | schedule" view. */
class SchedulesIT {
    private static final String NAME = "Refuses an overdraft";

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @Test
    void aScheduleIsBuiltShownRunAndRemoved(@TempDir Path home) {
        ScenarioProvider scenarios = () -> List.of(
                Scenario.of("Accounts", "Issues a card", s -> s.act("passes", t -> {})),
                Scenario.of("Transfers", NAME, s -> s.act("passes", t -> {})),
                Scenario.of("Transfers", "Is not scheduled", s -> s.act("passes", t -> {})));
        try (BootHost bank = new BootHost(
                home,
                List.of(scenarios),
                BootHost.NO_SECURITY,
                "runboard.access=local",
                "runboard.schedules.nightly.cron=0 3 * * *",
                "runboard.schedules.nightly.features=Accounts")) {
            ApiClient api = new ApiClient(bank.mount());
            Page page = chromium.open(bank.mount() + "/scenarios");
            Locator row = page.locator("li.entry", new Page.LocatorOptions().setHasText(NAME));
            Locator dialog = page.getByRole(DIALOG);
            assertThat(row).containsText("no stored run");

            row.locator("h3").click(new Locator.ClickOptions().setButton(MouseButton.RIGHT));
            the(page, MENUITEM, "Schedule…").click();
            choose(page, "Frequency", "every week");
            button(dialog, "Wed").click();
            choose(page, "Time zone", "Asia/Tokyo");
            assertThat(dialog).containsText("0 3 * * 1,3");
            assertThat(dialog).containsText("your clock");
            button(dialog, "Save").click();
            assertThat(row).containsText("Schedule · Mon, Wed at 03:00 Asia/Tokyo");

            press(page, "schedule");
            assertThat(page.getByText("runboard.schedules.enabled=true")).isVisible();
            Locator upcoming = the(page, REGION, "Upcoming");
            assertThat(upcoming.locator("li")).hasCount(2);
            press(page, "2 scheduled");
            page.reload();
            assertThat(page.locator("li.entry")).hasCount(2);
            assertThat(page.locator("li.entry", new Page.LocatorOptions().setHasText("Issues a card")))
                    .containsText("with Feature Accounts");

            button(upcoming, "Feature Accounts").click();
            assertThat(dialog).containsText("runboard.schedules.nightly");
            assertThat(the(page, COMBOBOX, "Frequency")).isDisabled();
            assertThat(button(dialog, "Save")).hasCount(0);
            page.keyboard().press("Escape");
            assertThat(page.locator("rb-schedule-dialog")).hasCount(0);

            button(upcoming, "Transfers/" + NAME).click();
            button(dialog, "Run now").click();
            assertThat(the(page, LIST, "Recent ticks")).containsText("passed");
            choose(page, "Frequency", "not set");
            button(dialog, "Remove schedule").click();
            assertThat(row).hasCount(0);

            press(page, "last run");
            row.locator("a", new Locator.LocatorOptions().setHasText("passed")).click();
            assertThat(the(page, STATUS, "Run status")).hasText("passed");
            assertThat(api.summary(Chromium.runShownIn(page)).origin().via()).isEqualTo("schedule");
        }
    }

    private static Locator button(Locator within, String name) {
        return within.getByRole(
                BUTTON, new Locator.GetByRoleOptions().setName(name).setExact(true));
    }

    private static void choose(Page page, String field, String label) {
        the(page, COMBOBOX, field).selectOption(new SelectOption().setLabel(label));
    }
}
