package dev.runboard.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Outcome;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.Board;
import dev.runboard.wire.RunProgress;
import dev.runboard.wire.SuiteRow;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EstimateTest {
    @AutoClose
    private final TestConsole console;

    EstimateTest(@TempDir Path home) {
        console = TestConsole.open(
                home,
                Scenario.of("A", "a", s -> s.act("nothing", t -> {})),
                Scenario.of("A", "b", s -> s.act("nothing", t -> {})));
    }

    private Remote open(String id, boolean partial) {
        return new Remote(console, id, "p")
                .send(new RunOpened("ledger", null, null, false, null, null, partial, false));
    }

    private void earlier(String id, boolean partial, int tests, int seconds) {
        Remote run = open(id, partial);
        IntStream.range(0, tests).forEach(n -> run.pass());
        console.clock.advance(Duration.ofSeconds(seconds));
        run.send(new RunSealed());
    }

    private RunProgress progress() {
        return console.get("/api/board", Board.class).progress().get("now");
    }

    @Test
    void aSuiteWithHistoryGoesByItsFullRuns() {
        earlier("a", false, 3, 10);
        earlier("b", false, 3, 29);
        earlier("c", false, 4, 12);
        earlier("d", true, 1, 1);
        open("stopped-early", false).begin().end(AttemptStatus.FAILED).send(new RunSealed());
        open("now", false).pass();

        assertThat(progress()).isEqualTo(new RunProgress(1, 4, false, 12_000L, Outcome.PASSED));
    }

    @Test
    void aPartialRunGoesByItsOwnPace() {
        earlier("a", false, 9, 10);
        Remote run = open("now", true).plan().plan().begin();
        assertThat(progress().expectedMillis()).isNull();
        console.clock.advance(Duration.ofSeconds(2));
        run.end(AttemptStatus.PASSED);

        assertThat(progress()).isEqualTo(new RunProgress(1, 3, false, 6_000L, Outcome.PASSED));
    }

    @Test
    void aFirstRunThatHasDoneAllItDeclaredMakesNoPromise() {
        open("now", false).pass().pass();
        console.clock.advance(Duration.ofSeconds(2));

        assertThat(progress()).isEqualTo(new RunProgress(2, 2, true, null, Outcome.PASSED));
    }

    @Test
    void theToneIsRedAfterAFailureAndAmberOnceItsRetryPasses() {
        Remote run = open("now", false).begin().end(AttemptStatus.FAILED);
        assertThat(progress().tone()).isEqualTo(Outcome.FAILED);

        run.end(AttemptStatus.PASSED);
        assertThat(progress().tone()).isEqualTo(Outcome.PASSED_ON_RETRY);
    }

    @Test
    void theCatalogHasARowBeforeItRunsAndOnlyRunAllIsFull() {
        assertThat(console.get("/api/board", Board.class).suites())
                .extracting(SuiteRow::name, SuiteRow::own)
                .containsExactly(tuple("shop", true));

        assertThat(console.awaitEnd(console.start("A/a")).partial()).isTrue();
        assertThat(console.awaitEnd(console.start("A/a", "A/b")).partial()).isFalse();
        assertThat(console.get("/api/board", Board.class).suites())
                .singleElement()
                .matches(row -> row.own() && row.runs().size() == 2);
    }
}
