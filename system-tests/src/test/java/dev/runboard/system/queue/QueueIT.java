package dev.runboard.system.queue;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.DIALOG;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.LIST;
import static com.microsoft.playwright.options.AriaRole.LISTITEM;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.runShownIn;
import static dev.runboard.system.harness.Chromium.the;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.runboard.json.Json;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HeldScenario;
import dev.runboard.wire.QueueState;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.ApplicationRunner;

/** The page, the command line and a schedule at one slot. */
class QueueIT {
    @RegisterExtension
    final Chromium chromium = new Chromium();

    private final HeldScenario held = new HeldScenario();
    private final List<String> turns = new CopyOnWriteArrayList<>();

    @TempDir
    Path home;

    private BootHost host(int port, ApplicationRunner startUp) {
        ScenarioProvider shop = () -> Stream.of("Checkout", "Stocktake", "Refund")
                .map(name -> Scenario.of("Shop", name, s -> s.act("takes its turn", t -> turns.add(name))))
                .toList();
        return new BootHost(
                home,
                List.of(held.scenario, shop, startUp),
                BootHost.NO_SECURITY,
                "server.port=" + port,
                "runboard.access=local",
                "runboard.schedules.enabled=true");
    }

    private Page startFromAPage(BootHost host, String scenario, String status) {
        Page page = chromium.open(host.mount() + "/scenarios");
        press(page, "Run " + scenario);
        assertThat(the(page, STATUS, "Run status")).hasText(status);
        return page;
    }

    /** The schedule's own next tick is years off. */
    private static void fireASchedule(ApiClient api) {
        ApiClient json = api.with("Content-Type", "application/json");
        String created = json.send(
                        "POST",
                        "/api/schedules",
                        "{\"work\":{\"scenarios\":[\"Shop/Stocktake\"]},\"cron\":\"0 3 29 2 *\"}")
                .body();
        String id =
                Json.read(created.getBytes(UTF_8), JsonNode.class).path("id").asText();
        assertThat(json.send("POST", "/api/schedules/" + id + "/run", "{}").statusCode())
                .as(created)
                .isEqualTo(202);
    }

    private static Locator rowsOf(Page board) {
        return the(board, LIST, "Active and waiting runs").getByRole(LISTITEM);
    }

    private static Pattern[] rows(String... patterns) {
        return Stream.of(patterns)
                .map(each -> Pattern.compile(each, Pattern.DOTALL))
                .toArray(Pattern[]::new);
    }

    @Test
    void threeProducersAreShownInOrderAndRunInThatOrder() throws IOException {
        try (BootHost host = host(0, arguments -> {})) {
            ApiClient api = new ApiClient(host.mount());
            startFromAPage(host, "Waits for 3", "running");
            try (RunCommandProcess command = new RunCommandProcess(home, host.mount(), "Shop/Checkout")) {
                command.awaitSaying("queued behind 1 run");
                fireASchedule(api);
                Page last = startFromAPage(host, "Refund", "queued");
                assertThat(the(last, STATUS, "Place in the queue"))
                        .containsText("queued behind 3 runs · 1/1 slot busy");

                Page board = chromium.open(host.mount() + "/runs");
                assertThat(rowsOf(board))
                        .hasText(rows(
                                "Waits for 3 · from the page.*running",
                                "Checkout · from the command line.*queued behind 1 run · 1/1 slot busy",
                                "Stocktake · by a schedule.*queued behind 2 runs",
                                "Refund · from the page.*queued behind 3 runs"));
                assertThat(the(board, LINK, "3 queued")).hasText("3 queued · 1/1 slot busy");
                assertThat(turns).isEmpty();

                held.release();
                command.assertPasses();
                api.awaitEnd(runShownIn(last));
                assertThat(turns).containsExactly("Checkout", "Stocktake", "Refund");

                held.value.set(1);
                stopAllSparesALateArrival(board, api);
            }
        }
    }

    private void stopAllSparesALateArrival(Page board, ApiClient api) {
        turns.clear();
        api.start(HeldScenario.ID);
        api.start("Shop/Checkout");
        assertThat(rowsOf(board)).hasText(rows("Waits for 3 · through the API", "Checkout · through the API"));
        press(board, "Stop all");
        assertThat(the(board, DIALOG, "discard 2 runs")).containsText("Checkout");
        String late = api.start("Shop/Refund");

        press(board, "Discard 2 runs");

        assertThat(the(board, STATUS, "Outcome")).hasText("Cancelled 2 runs. Left 1 run that you had not been shown.");
        api.awaitEnd(late);
        assertThat(turns).containsExactly("Refund");
    }

    @Test
    void aWaitingCommandAndPageRideThroughARestartAndRunOnceTheHostIsReady() throws IOException {
        BootHost before = host(0, arguments -> {});
        int port = URI.create(before.mount()).getPort();
        try {
            ApiClient api = new ApiClient(before.mount());
            api.start(HeldScenario.ID);
            try (RunCommandProcess command = new RunCommandProcess(home, before.mount(), "Shop/Checkout")) {
                command.awaitSaying("queued behind 1 run");
                Page page = startFromAPage(before, "Refund", "queued");
                before.close();

                ApplicationRunner seeding = arguments -> {
                    command.awaitSaying("waiting for the application to be ready");
                    turns.add("seeded");
                };
                try (BootHost after = host(port, seeding)) {
                    command.assertPasses();
                    assertThat(the(page, STATUS, "Run status")).hasText("passed");
                    assertThat(turns).containsExactly("seeded", "Checkout", "Refund");
                    assertThat(new ApiClient(after.mount())
                                    .get("/api/queue", QueueState.class)
                                    .waiting())
                            .isEmpty();
                }
            }
        } finally {
            before.close();
        }
    }
}
