package dev.runboard.http;

import static dev.runboard.fixtures.TestConsole.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.event.RunEvent;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Counts;
import dev.runboard.model.RunStatus;
import dev.runboard.model.SourceExcerpt;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StepKind;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.BrowserEvent;
import dev.runboard.wire.BrowserOrders;
import dev.runboard.wire.BrowserReport;
import dev.runboard.wire.BrowserTurn;
import dev.runboard.wire.CatalogListing;
import dev.runboard.wire.StartedRun;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server's side of a browser scenario, with this test as the page. */
class BrowserTurnsTest {
    private static final String MODULE = "browser/named.js";
    private static final RunEvent STEP = new StepDeclared(
            1, 1, null, StepKind.STEP, null, "a step", new SourcePointer("junit-platform.properties", 1));
    private static final RunEvent PASS = new AttemptFinished(1, AttemptStatus.PASSED, null, null, false);

    @AutoClose
    private final TestConsole console;

    private final StartedRun run;

    BrowserTurnsTest(@TempDir Path home) {
        console = TestConsole.open(
                home,
                Scenario.inBrowser("A", "one", MODULE),
                Scenario.inBrowser("A", "two", MODULE),
                Scenario.inBrowser("A", "escapes", "../secret.js"));
        run = start();
    }

    private StartedRun start() {
        return Json.read(
                console.post("/api/runs", "{\"scenarios\":[\"A/one\",\"A/two\"],\"via\":\"page\"}")
                        .body(),
                StartedRun.class);
    }

    private Response report(String ticket, Long turn, long sent, RunEvent... events) {
        BrowserReport report = new BrowserReport(
                ticket,
                "page",
                turn,
                sent,
                Stream.of(events).map(event -> new BrowserEvent(0, event)).toList(),
                List.of(),
                null);
        return console.post("/api/runs/" + run.id() + "/browser", new String(Json.write(report), UTF_8));
    }

    private Response report(Long turn, long sent, RunEvent... events) {
        return report(run.browser().ticket(), turn, sent, events);
    }

    private BrowserTurn claim() {
        return await().until(
                        () -> Json.read(report(null, 0).body(), BrowserOrders.class), orders -> orders.turn() != null)
                .turn();
    }

    @Test
    void aTicketReportsOnItsOwnRunAndItsOwnTurnOnly() {
        BrowserTurn turn = claim();

        problem(403, report(start().browser().ticket(), turn.id(), 0, PASS));
        problem(400, report(turn.id(), 0, new AttemptFinished(2, AttemptStatus.PASSED, null, null, false)));
        problem(400, report(turn.id(), 0, new RunEvent.RunSealed()));
        problem(400, report(turn.id(), 5, PASS));
        assertThat(console.summary(run.id()).counts()).isEqualTo(new Counts(2, 0, 0, 0, 0, 1, 1));
    }

    @Test
    void onlyNamedModulesAreServedOrQuoted() {
        String modules = "/api/runs/" + run.id() + "/modules/";
        assertThat(TestConsole.text(console.send(PlainRequest.get(modules + MODULE))))
                .contains("export default");
        problem(404, console.send(PlainRequest.get(modules + "junit-platform.properties")));

        report(claim().id(), 0, STEP, PASS);

        await().until(() -> console.summary(run.id()).counts().passed() == 1);
        assertThat(console.firstDetail(run.id()).entities()).noneMatch(SourceExcerpt.class::isInstance);
        assertThat(console.get("/api/catalog", CatalogListing.class)
                        .entries()
                        .get(2)
                        .problem())
                .contains("cannot be a module");
    }

    @Test
    void aTabThatFallsSilentLeavesItsScenariosWithNoResultAndIsWaitedForOnce() {
        report(claim().id(), 0, STEP);

        console.clock.advance(Duration.ofSeconds(71));

        assertThat(console.awaitEnd(run.id()))
                .extracting("status", "counts.noResult")
                .containsExactly(RunStatus.INCONCLUSIVE, 2);
    }

    @Test
    void aPageThatGivesUpItsTurnFailsItAndIsNotHandedItAgain() {
        BrowserTurn turn = claim();
        problem(400, report(turn.id(), 5, PASS));
        assertThat(Json.read(report(null, 0).body(), BrowserOrders.class).turn())
                .isNull();

        console.clock.advance(Duration.ofSeconds(4));

        assertThat(claim().scenario()).isEqualTo("A/two");
        await().until(() -> console.summary(run.id()).counts().failed() == 1);
    }

    @Test
    void signsOfLifeDoNotHoldACancelledRun() {
        BrowserTurn turn = claim();
        console.post("/api/runs/" + run.id() + "/cancel", "");
        long start = console.clock.millis();

        await().pollInterval(Duration.ofMillis(50))
                .atMost(Duration.ofSeconds(60))
                .until(() -> {
                    report(turn.id(), 0);
                    // Short of the scenario's own limit, which would end it anyway.
                    if (console.clock.millis() - start < turn.timeoutMillis() + turn.cleanupTimeoutMillis()) {
                        console.clock.advance(Duration.ofSeconds(2));
                    }
                    return console.summary(run.id()).status() == RunStatus.CANCELLED;
                });

        assertThat(console.clock.millis() - start).isGreaterThan(turn.cleanupTimeoutMillis());
    }

    @Test
    void startedByAScriptABrowserScenarioIsSkippedAndTheRunIsNoPass() {
        console.post("/api/runs/" + run.id() + "/cancel", "");

        String scripted = console.awaitEnd(console.start("A/one")).id();

        assertThat(console.summary(scripted).status()).isEqualTo(RunStatus.INCONCLUSIVE);
        assertThat(console.firstDetail(scripted).toString()).contains("SKIPPED", "Start it from the console's page");
    }
}
