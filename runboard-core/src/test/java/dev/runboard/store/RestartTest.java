package dev.runboard.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.Latches;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.Changes;
import dev.runboard.model.Check;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RestartTest {
    private static final Scenario FAILING = Scenario.of("A", "fails", s -> {
        var total = s.given("a total", t -> 29);
        s.then("it is 30", t -> t.check("total", 30, total.get()));
    });

    private final Path home;
    private final Latches held = new Latches();

    @AutoClose
    private TestConsole console;

    private final String run;
    private final Path log;

    RestartTest(@TempDir Path home) {
        this.home = home;
        console = TestConsole.open(home, FAILING, held.scenario("waits"));
        run = console.awaitEnd(console.start("A/fails")).id();
        log = home.resolve("shop/runs/" + run + ".ndjson");
    }

    private void restartAfter(Callable<?> damage) throws Exception {
        console.close();
        damage.call();
        console = TestConsole.open(home, FAILING);
    }

    private Path rewriteLog(UnaryOperator<String> change) throws IOException {
        Files.delete(log.resolveSibling(run + ".summary.json"));
        return Files.writeString(log, change.apply(Files.readString(log)));
    }

    private List<String> notices() {
        return console.get("/api/board", Board.class).notices();
    }

    @Test
    void aRunComesBackWhole() throws Exception {
        Changes before = console.firstDetail(run);

        restartAfter(() -> null);

        assertThat(console.firstDetail(run)).isEqualTo(before);
        assertThat(before.summary().firstFailure()).isEqualTo("fails: total: expected 30, got 29");
        assertThat(notices()).isEmpty();
    }

    @Test
    void theBoardReadsNoLog() throws Exception {
        RunSummary before = console.summary(run);

        restartAfter(() -> Files.writeString(log, "unreadable\n"));

        assertThat(console.get("/api/board", Board.class).runs()).containsExactly(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"id\":", "{}"})
    void aDamagedSummaryIsRebuiltFromTheLog(String content) throws Exception {
        RunSummary before = console.summary(run);

        restartAfter(() -> Files.writeString(log.resolveSibling(run + ".summary.json"), content));

        assertThat(console.summary(run)).isEqualTo(before);
    }

    @Test
    void aTornLastLineCostsOnlyThatLineAndTheRunIsAnOrphan() throws Exception {
        restartAfter(() -> rewriteLog(text -> text.substring(0, text.length() - 9)));
        assertThat(console.summary(run)).extracting("status", "counts.failed").containsExactly(RunStatus.ORPHANED, 1);

        restartAfter(() -> rewriteLog(text -> text));

        assertThat(console.summary(run).status()).isEqualTo(RunStatus.ORPHANED);
        assertThat(notices()).isEmpty();
    }

    @Test
    void aDamagedLineIsCountedAndTheRestIsShown() throws Exception {
        restartAfter(() -> rewriteLog(text -> text.replaceFirst("\"type\":\"stepStarted\"", "\0\0")));

        assertThat(console.summary(run)).extracting("status", "lostEvents").containsExactly(RunStatus.FAILED, 1L);
        assertThat(console.firstDetail(run).entities()).anyMatch(Check.class::isInstance);
        assertThat(notices()).singleElement().asString().contains(run, "damaged");
    }

    @Test
    void aLogOfANewerFormatIsLeftAloneAndExplained() throws Exception {
        restartAfter(() -> rewriteLog(text -> text.replace("\"version\":1", "\"version\":2")));
        String before = Files.readString(log);

        assertThat(notices()).singleElement().asString().contains(run, "format version 2");
        assertThat(log).content(UTF_8).isEqualTo(before);
    }

    @Test
    void stoppingTheApplicationCancelsALiveRunAndCleansUp() throws Exception {
        String live = console.start("Held/waits");
        held.awaitEntered();

        restartAfter(() -> null);

        assertThat(console.summary(live))
                .extracting("status", "reason")
                .containsExactly(RunStatus.CANCELLED, "The application stopped.");
        assertThat(held.cleanedUp.getCount()).isZero();
    }

    @Test
    void aSecondInstanceWorksFromATemporaryFolderAndSaysSo() {
        try (TestConsole second = TestConsole.open(home, FAILING)) {
            second.awaitEnd(second.start("A/fails"));

            Board board = second.get("/api/board", Board.class);
            assertThat(board.total()).isEqualTo(1);
            assertThat(board.notices()).singleElement().asString().contains("in use", "runboard.home");
        }
        assertThat(console.get("/api/board", Board.class).runs())
                .extracting(RunSummary::id)
                .containsExactly(run);
    }

    @Test
    void aHomeThatCannotBeWrittenStillGivesAWorkingConsole() {
        try (TestConsole homeless = TestConsole.open(log, FAILING)) {
            assertThat(homeless.awaitEnd(homeless.start("A/fails")).status()).isEqualTo(RunStatus.FAILED);
            assertThat(homeless.get("/api/board", Board.class).notices())
                    .singleElement()
                    .asString()
                    .contains("cannot be written");
        }
    }

    @Test
    void aRunThatCannotBeStoredIsRefusedAndTheTroubleShowsUntilItIsOver() throws IOException {
        Path away = Files.move(log.getParent(), home.resolve("away"));
        assertThat(TestConsole.problem(503, console.post("/api/runs", "{\"scenarios\":[\"A/fails\"]}")))
                .contains("cannot be stored");
        assertThat(notices()).hasSize(1);

        Files.move(away, log.getParent());
        console.awaitEnd(console.start("A/fails"));

        assertThat(notices()).isEmpty();
    }
}
