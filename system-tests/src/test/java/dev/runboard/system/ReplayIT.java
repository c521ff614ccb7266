package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.ALERT;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.SLIDER;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.selectStep;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.runboard.json.Json;
import dev.runboard.recording.Frame;
import dev.runboard.recording.Recording;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HostProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Replays a real run of the packaged bank. */
class ReplayIT {
    @TempDir
    static Path home;

    private static HostProcess bank;
    private static ApiClient api;
    private static String run;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void runTheFailingScenario() throws IOException {
        bank = HostProcess.bank(home, "--runboard.access=local");
        api = new ApiClient(bank.mount());
        run = api.start("Transfers/Settles both sides");
        api.awaitEnd(run);
    }

    @AfterAll
    static void stop() {
        bank.close();
    }

    @Test
    void aRunIsReplayedFromItsPageAndScrubbedBothWaysByKeyboard() {
        Page page = chromium.open(bank.mount() + "/runs/" + run);
        Locator status = the(page, STATUS, "Run status");
        Locator scrubber = the(page, SLIDER, "Position");
        assertThat(the(page, BUTTON, "Run again")).isVisible();

        the(page, LINK, "Replay").click();
        assertThat(page).hasURL(bank.mount() + "/runs/" + run + "?replay=1");
        scrubber.press("End");
        assertThat(the(page, REGION, "Failure")).containsText("expected 30, got 29");
        assertThat(the(page, BUTTON, "Run again")).isHidden();
        scrubber.press("ArrowLeft");
        assertThat(status).hasText("running");
        scrubber.press("Home");
        assertThat(status).hasText("queued");
        assertThat(the(page, REGION, "Failure")).isHidden();

        press(page, "16×");
        press(page, "Play");
        assertThat(status).hasText("failed");

        selectStep(page, "Alice sends 30");
        assertThat(page).hasURL(Pattern.compile("\\?replay=1&test=\\d+&step=\\d+"));
        page.reload();
        assertThat(scrubber).isVisible();
        assertThat(the(page, HEADING, "Alice sends 30")).isVisible();
        the(page, LINK, "Leave replay").click();
        assertThat(the(page, BUTTON, "Run again")).isVisible();
    }

    @Test
    void theDownloadIsTheRunsRecording() throws IOException {
        Page page = chromium.open(bank.mount() + "/runs/" + run + "?replay=1");

        Download download = page.waitForDownload(() -> press(page, "Download recording"));

        assertThat(download.suggestedFilename()).isEqualTo(run + ".recording.json");
        List<Frame> served =
                api.get("/api/runs/" + run + "/recording", Recording.class).frames();
        assertThat(Json.read(Files.readAllBytes(download.path()), Recording.class)
                        .frames())
                .isEqualTo(served);
    }

    @Test
    void theReplayOfAnUnknownRunSaysSo() {
        Page page = chromium.open(bank.mount() + "/runs/nothing?replay=1");

        assertThat(page.getByRole(ALERT).first()).containsText("nothing");
    }
}
