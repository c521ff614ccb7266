package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.ALERT;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.CHECKBOX;
import static com.microsoft.playwright.options.AriaRole.GROUP;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.LIST;
import static com.microsoft.playwright.options.AriaRole.RADIO;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static com.microsoft.playwright.options.AriaRole.TABLE;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static dev.runboard.host.NotificationKind.PUBLISH_FAILED;
import static dev.runboard.host.NotificationKind.RUN_ENDED;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.runboard.host.Notification;
import dev.runboard.host.NotificationListener;
import dev.runboard.host.ReportSink;
import dev.runboard.scenario.Scenario;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A failure's way from the news through comparison and review to a published report. */
class DecisionsIT {
    private static final String SCENARIO = "Till/Charges the fee once";
    private static final String NOTE = "The fee is charged <b>twice</b>";

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @TempDir
    Path home;

    private final AtomicInteger fee = new AtomicInteger(1);
    private final List<Notification> heard = new CopyOnWriteArrayList<>();

    @AutoClose
    private BootHost host;

    private ApiClient api;

    private void start(Object... moreBeans) {
        Scenario scenario = Scenario.of(
                "Till", "Charges the fee once", s -> s.then("the fee is 1", t -> t.check("the fee", 1, fee.get())));
        NotificationListener listener = heard::add;
        List<Object> beans = Stream.concat(Stream.of(scenario, listener), Stream.of(moreBeans))
                .toList();
        host = new BootHost(home, beans, BootHost.NO_SECURITY, "runboard.access=local");
        api = new ApiClient(host.mount());
    }

    private String run() {
        return api.awaitEnd(api.start(SCENARIO)).id();
    }

    @Test
    void aNewFailureIsComparedReviewedAndPublished() {
        start();
        String passed = run();
        Page page = chromium.open(host.mount() + "/history/failures");
        assertThat(the(page, HEADING, "No stored run has failed")).isVisible();
        assertThat(the(page, STATUS, "Connection")).hasText("live");

        fee.set(2);
        String failed = api.start(SCENARIO);

        assertThat(the(page, LIST, "Latest news")).containsText("Run failed: shop");
        followTheNews(page, "Run failed: shop");
        assertThat(Chromium.runShownIn(page)).isEqualTo(failed);
        seeThatTheFailureIsNew(page);
        openFromTheWorklists(page);
        review(page);
        publishFromTheWorklist(page);
        readInTheGallery(page.waitForPopup(the(page, LINK, "Published reports")::click));
        awaitHeard(tuple(RUN_ENDED, passed), tuple(RUN_ENDED, failed));
    }

    /** Under the bell, as a toast may be gone before a busy machine gets to it. */
    private static void followTheNews(Page page, String title) {
        press(page, "Notifications, ");
        the(page, GROUP, "Notifications").getByText(title).click();
    }

    private static void seeThatTheFailureIsNew(Page page) {
        assertThat(the(page, GROUP, "What changed")).containsText("1 newly failing");
        assertThat(page.getByTitle("Before, it passed.")).hasText("new");

        the(page, LINK, "Compare runs").click();

        Locator differences = the(page, REGION, "Differences");
        assertThat(differences).containsText("1 newly failing");
        assertThat(differences).containsText("Charges the fee once");
        assertThat(differences).containsText("Before: passed");
        assertThat(differences).containsText("Now: failed");
    }

    private static void openFromTheWorklists(Page page) {
        the(page, LINK, "History").click();
        assertThat(worklist(page, "Unpublished", 1)).containsText("passed");
        assertThat(worklist(page, "Failures", 1)).containsText("assertion");
        worklist(page, "Unreviewed", 1).locator("a.name").click();
    }

    private static void review(Page page) {
        the(page, BUTTON, "Publish").click(new Locator.ClickOptions().setForce(true));
        assertThat(page.getByRole(ALERT)).containsText("Review it first.");

        press(page, "Review");
        the(page, RADIO, "product bug").check();
        the(page, TEXTBOX, "Note").fill(NOTE);
        the(page, TEXTBOX, "Your name").fill("Alice");
        press(page, "Save review");

        assertThat(the(page, BUTTON, "Edit review")).isVisible();
        assertThat(the(page, STATUS, "Run status")).hasText("failed");
        the(page, LINK, "Back to History").click();
        assertThat(the(page, HEADING, "Nothing waits for a review")).isVisible();
    }

    private static void publishFromTheWorklist(Page page) {
        assertThat(worklist(page, "Failures", 1)).containsText("product bug");
        assertThat(worklist(page, "Unpublished", 2)).containsText(new String[] {"failed", "passed"});

        the(page, CHECKBOX, "Select all runs shown").check();
        press(page, "Publish selected");

        assertThat(the(page, HEADING, "Nothing waits to be published")).isVisible();
    }

    private static void readInTheGallery(Page gallery) {
        assertThat(the(gallery, ROW, "1 passed")).isVisible();
        Locator failure = the(gallery, ROW, "1 failed");
        assertThat(failure).containsText("product bug Alice (self-given) " + NOTE);

        failure.getByRole(LINK).click();

        assertThat(the(gallery, STATUS, "Run status")).hasText("failed");
        assertThat(the(gallery, REGION, "Review")).containsText("Reviewed as product bug");
        assertThat(the(gallery, REGION, "Review")).containsText(NOTE);
    }

    /** Opens the tab, and returns its rows. */
    private static Locator worklist(Page page, String name, int runs) {
        the(page, LINK, name + " " + runs).click();
        Locator rows = the(page, TABLE, name).locator("tbody tr");
        assertThat(rows).hasCount(runs);
        return rows;
    }

    @Test
    void aSinkThatFailsLeavesTheRunInTheListUntilItIsPublishedAgain() {
        AtomicBoolean reachable = new AtomicBoolean();
        Map<String, String> bucket = new ConcurrentHashMap<>();
        start((ReportSink) (run, report) -> {
            if (!reachable.get()) {
                throw new IOException("The bucket is away");
            }
            bucket.put(run.id(), Files.readString(report));
            return URI.create(host.origin() + "/reports/" + run.id());
        });
        String run = run();
        Page page = chromium.open(host.mount() + "/history/unpublished");
        assertThat(the(page, STATUS, "Connection")).hasText("live");
        the(page, CHECKBOX, "Select all runs shown").check();

        press(page, "Publish selected");

        assertThat(the(page, TABLE, "Unpublished")).containsText("The bucket is away");
        awaitHeard(tuple(RUN_ENDED, run), tuple(PUBLISH_FAILED, run));

        reachable.set(true);
        followTheNews(page, "Not published: shop");
        // The board no longer tells of an archived run, and its page must follow it all the same.
        press(page, "Eject");
        assertThat(the(page, BUTTON, "Eject")).isHidden();
        press(page, "Retry publishing");

        assertThat(page.locator("rb-run-publish a")).hasAttribute("href", host.origin() + "/reports/" + run);
        assertThat(bucket).containsOnlyKeys(run);
        assertThat(bucket.get(run)).startsWith("<!doctype html>");
    }

    private void awaitHeard(Tuple... news) {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(heard)
                        .extracting(Notification::kind, each -> each.run().id())
                        .containsExactly(news));
    }
}
