package dev.runboard.http;

import static dev.runboard.fixtures.TestConsole.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.fixtures.DebuggedRun;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.model.DebugAction;
import dev.runboard.model.RunStatus;
import dev.runboard.model.StepKind;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.BrowserEvent;
import dev.runboard.wire.BrowserHalt;
import dev.runboard.wire.BrowserOrders;
import dev.runboard.wire.BrowserReport;
import dev.runboard.wire.BrowserTurn;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server's side of a browser scenario under the debugger, with this test as the page. */
class BrowserDebuggerTest {
    private static final BrowserHalt FIRST = new BrowserHalt(1, false);
    private static final BrowserHalt SECOND = new BrowserHalt(2, false);

    @AutoClose
    private final TestConsole console;

    private final DebuggedRun run;
    private final BrowserTurn turn;

    BrowserDebuggerTest(@TempDir Path home) {
        console = TestConsole.open(home, Scenario.inBrowser("A", "one", "browser/named.js"));
        run = new DebuggedRun(console, "A/one", DebuggedRun.breakingAt("second"));
        turn = claim("page");
    }

    /** So that closing does not wait for this page's cleanups. */
    @AfterEach
    void fallSilent() {
        console.clock.advance(Duration.ofSeconds(4));
    }

    private BrowserTurn claim(String page) {
        return await().until(() -> orders(post(page, null, null)), orders -> orders.turn() != null)
                .turn();
    }

    private Response post(String page, Long turnId, BrowserHalt halt) {
        List<BrowserEvent> steps = List.of(
                new BrowserEvent(0, new StepDeclared(1, 1, null, StepKind.STEP, null, "first", null)),
                new BrowserEvent(0, new StepDeclared(1, 2, null, StepKind.STEP, null, "second", null)));
        var report = new BrowserReport(
                run.started.browser().ticket(), page, turnId, 0, steps, List.of(), halt == null ? null : List.of(halt));
        return console.post("/api/runs/" + run.id + "/browser", new String(Json.write(report), UTF_8));
    }

    private static BrowserOrders orders(Response response) {
        return Json.read(response.body(), BrowserOrders.class);
    }

    private BrowserOrders waitAt(BrowserHalt halt) {
        return orders(post("page", turn.id(), halt));
    }

    @Test
    void thePageIsHeldAtABreakpointOnlyAndItsSilenceThereIsNotHeldAgainstIt() {
        assertThat(turn.debug()).isTrue();
        assertThat(waitAt(FIRST).released()).containsExactly(FIRST);
        assertThat(waitAt(SECOND).released()).isEmpty();
        assertThat(run.nextPause()).isEqualTo("BREAKPOINT second");

        console.clock.advance(Duration.ofMinutes(4));
        await().during(Duration.ofMillis(200)).until(() -> run.summary().status() == RunStatus.PAUSED);

        assertThat(waitAt(SECOND).released()).isEmpty();
        run.send(DebugAction.CONTINUE);
        assertThat(waitAt(SECOND)).extracting("released", "stop").containsExactly(List.of(SECOND), null);
    }

    @Test
    void aReloadEndsThePauseAndTheNextAttemptPausesAgain() {
        waitAt(SECOND);
        run.nextPause();
        console.clock.advance(Duration.ofSeconds(4));

        BrowserTurn again = claim("reloaded");

        assertThat(run.summary().status()).isEqualTo(RunStatus.RUNNING);
        post("reloaded", again.id(), SECOND);
        assertThat(run.nextPause()).isEqualTo("BREAKPOINT second");
    }

    @Test
    void aReloadWhileSteppingDoesNotLetTheNextAttemptRunAway() {
        run.send(DebugAction.PAUSE);
        waitAt(FIRST);
        run.nextPause();
        console.clock.advance(Duration.ofSeconds(4));

        Response answer = post("reloaded", claim("reloaded").id(), FIRST);

        assertThat(orders(answer).released()).isEmpty();
        assertThat(run.nextPause()).isEqualTo("REQUEST first");
    }

    @Test
    void aHaltAtAnUndeclaredStepIsRefused() {
        assertThat(problem(400, post("page", turn.id(), new BrowserHalt(9, false))))
                .contains("step 9");
    }
}
