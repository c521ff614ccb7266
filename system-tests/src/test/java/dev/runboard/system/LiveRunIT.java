package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.CHECKBOX;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.selectStep;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.runboard.model.RunStatus;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HeldScenario;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A run that is watched while it happens, and what becomes of it when its page goes. */
class LiveRunIT {
    @RegisterExtension
    final Chromium chromium = new Chromium();

    private final HeldScenario held = new HeldScenario();

    @AutoClose
    private final BootHost host;

    private final ApiClient api;

    LiveRunIT(@TempDir Path home) {
        host = new BootHost(
                home,
                List.of(held.scenario),
                BootHost.NO_SECURITY,
                "runboard.access=local",
                "runboard.queue.concurrency=4");
        api = new ApiClient(host.mount());
    }

    private Page startFromANewTab(boolean keepRunning) {
        Page page = chromium.open(host.mount() + "/scenarios");
        the(page, CHECKBOX, "Keep running").setChecked(keepRunning);
        press(page, "Run Waits for 3");
        assertThat(the(page, STATUS, "Run status")).hasText("running");
        return page;
    }

    @ParameterizedTest
    @ValueSource(strings = {"live", "polling"})
    void interimValuesAndEdgesShowWhileTheStepRuns(String connection) {
        if (connection.equals("polling")) {
            chromium.profile().route("**/api/stream*", route -> route.abort());
        }
        Page page = startFromANewTab(false);
        assertThat(the(page, ROW, "the counter gets there")).containsText("1");
        assertThat(page.locator(".edge")).hasCount(1);
        assertThat(the(page, STATUS, "Connection")).hasText(connection);
        selectStep(page, "the counter gets there");

        held.value.set(2717);
        assertThat(the(page, REGION, "Assertions")).containsText("2717");
        held.release();

        assertThat(the(page, STATUS, "Run status")).hasText("passed");
    }

    @Test
    void cancelStopsTheStepAndCleansUp() {
        Page page = startFromANewTab(false);
        assertThat(page.locator(".edge")).hasCount(1);

        press(page, "Cancel");

        assertThat(the(page, STATUS, "Run status")).hasText("cancelled");
        assertThat(held.cleanedUp).isTrue();
    }

    @Test
    void onlyClosingThePageCancelsItsRunAndOnlyIfItWasNotKept() {
        Page reloaded = startFromANewTab(false);
        Page hidden = startFromANewTab(false);
        Page closed = startFromANewTab(false);
        Page kept = startFromANewTab(true);
        List<String> survivors =
                Stream.of(reloaded, hidden, kept).map(Chromium::runShownIn).toList();
        String doomed = Chromium.runShownIn(closed);

        reloaded.reload();
        // A headless browser shows every tab, so this one is told that it is hidden.
        hidden.evaluate(
                "Object.defineProperty(document, 'hidden', {value: true}); document.dispatchEvent(new Event('visibilitychange'))");
        kept.close();
        closed.close();

        assertThat(api.awaitEnd(doomed))
                .extracting("status", "reason")
                .containsExactly(RunStatus.CANCELLED, "The page that started the run was closed.");
        held.release();
        assertThat(survivors).map(run -> api.awaitEnd(run).status()).containsOnly(RunStatus.PASSED);
    }
}
