package dev.runboard.reducer;

import static dev.runboard.reducer.LogWriter.declared;
import static dev.runboard.reducer.LogWriter.finished;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.event.RunEvent.BuildEnded;
import dev.runboard.event.RunEvent.FaultCleared;
import dev.runboard.event.RunEvent.FaultRaised;
import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.RunEvent.ModuleJoined;
import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.event.RunEvent.RunRevived;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Caveat;
import dev.runboard.model.Counts;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestGroup;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunStatusTest {
    private final LogWriter log = new LogWriter().add(declared(1, "A", "B"), finished(1, AttemptStatus.PASSED));

    @Test
    void aRunPassesOnlyOnceItIsSealed() {
        assertThat(log.reduce().summary().status()).isEqualTo(RunStatus.RUNNING);
        assertThat(log.seal().reduce().summary().status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aRunInWhichNoTestRanIsInconclusive() {
        assertInconclusive(new LogWriter(), "No test ran");
        assertInconclusive(new LogWriter().add(declared(1), finished(1, AttemptStatus.SKIPPED)), "No test ran");
    }

    @Test
    void aGapInAPublishersNumbersKeepsARunFromPassing() {
        assertInconclusive(log.lose("p").lose("p").add(new LaneClosed()), "lost: 2");
    }

    @Test
    void aResultForAnUndeclaredTestKeepsARunFromPassing() {
        assertInconclusive(log.add(finished(9, AttemptStatus.FAILED)), "lost: 1");
    }

    @Test
    void anUnfinishedTestKeepsARunFromPassing() {
        assertInconclusive(log.add(declared(2), new AttemptStarted(2)), "no result: 1");
    }

    @Test
    void aLaneThatNeverClosedKeepsARunFromPassing() {
        assertInconclusive(log.from("fork", new LaneOpened("fork 2")), "never said");
    }

    @Test
    void aPassInABuildThatTellsNoVerdictSaysWhichModulesReported() {
        List<String> modules = List.of("till", "menu", "web");
        log.add(new ModuleJoined("till", modules, null)).from("fork", new ModuleJoined("menu", modules, null));
        assertThat(log.reduce().summary().caveat()).isNull();

        RunSummary run = log.seal().reduce().summary();

        assertThat(run.status()).isEqualTo(RunStatus.PASSED);
        assertThat(run.caveat()).extracting(Caveat::reported, Caveat::silent).containsExactly(2, 1);
        assertThat(run.caveat().text()).contains("of till, menu passed", "from web, which has", "not told how");
    }

    @Test
    void aLoneModulesPassHasNoCaveat() {
        log.add(new ModuleJoined("till", List.of("till"), null));

        assertThat(log.seal().reduce().summary())
                .extracting(RunSummary::status, RunSummary::caveat)
                .containsExactly(RunStatus.PASSED, null);
    }

    @Test
    void aBuildThatOwesItsVerdictKeepsARunFromPassing() {
        assertInconclusive(
                log.add(new ModuleJoined("till", List.of(), "b1"), new BuildEnded("other", false, null)),
                "never said how it ended");
    }

    @ParameterizedTest
    @CsvSource({"false,,PASSED,0", "true,,FAILED,0", "true,web does not compile,FAILED,1"})
    void aBuildsVerdictCountsOnceHoweverOftenItIsTold(boolean failed, String why, RunStatus status, int faults) {
        BuildEnded end = new BuildEnded("b1", failed, why == null ? null : Failure.of(FailureKind.ERROR, why));
        log.add(new ModuleJoined("till", List.of(), "b1")).from("maven", end).from("again", end);

        assertThat(log.seal().reduce().summary())
                .extracting(RunSummary::status, RunSummary::faults, RunSummary::caveat)
                .containsExactly(status, faults, null);
    }

    @Test
    void aFaultFailsTheRunUntilItIsCleared() {
        log.add(new FaultRaised(1, "set-up", Failure.of(FailureKind.ERROR, "no database")));
        long seen = log.log.size();
        assertThat(log.reduce().summary().firstFailure()).isEqualTo("set-up: no database");

        RunReducer cleared = log.add(new FaultCleared(1)).seal().reduce();

        assertThat(cleared.summary().status()).isEqualTo(RunStatus.PASSED);
        assertThat(cleared.outlineChanges(seen, 100).removed()).containsExactly(seen);
        assertThat(new LogWriter()
                        .add(new FaultRaised(1, "set-up", Failure.of(FailureKind.ERROR, "x")))
                        .seal()
                        .reduce()
                        .summary()
                        .status())
                .isEqualTo(RunStatus.FAILED);
    }

    @ParameterizedTest
    @CsvSource({
        "FAILED,PASSED,PASSED_ON_RETRY",
        "FAILED,FAILED,FAILED",
        "FAILED,SKIPPED,FAILED",
        "FAILED,CANCELLED,FAILED",
        "PASSED,FAILED,FAILED",
        "PASSED,PASSED,PASSED",
        "CANCELLED,CANCELLED,NO_RESULT"
    })
    void twoAttemptsAddUpToAnOutcome(AttemptStatus first, AttemptStatus second, Outcome outcome) {
        RunReducer run = new LogWriter()
                .add(declared(1), finished(1, first), finished(1, second))
                .reduce();

        assertThat(run.outlineChanges(0, 10).entities())
                .singleElement()
                .extracting("outcome", "attempts")
                .containsExactly(outcome, 2);
    }

    @Test
    void aTestStaysRunningBetweenItsAttempts() {
        log.add(declared(2), new AttemptFinished(2, AttemptStatus.FAILED, null, null, true));

        assertThat(log.reduce().summary().counts()).isEqualTo(new Counts(2, 1, 0, 0, 0, 1, 0));
        assertThat(log.seal().reduce().summary().status()).isEqualTo(RunStatus.FAILED);
    }

    @Test
    void anOrphanHasNoRunningTestsUntilItIsRevived() {
        log.add(declared(2), new AttemptStarted(2)).from("board", new RunOrphaned("silent"));
        assertThat(log.reduce().summary())
                .extracting("status", "counts.running", "counts.noResult")
                .containsExactly(RunStatus.ORPHANED, 0, 1);

        log.from("board", new RunRevived());
        assertThat(log.reduce().summary())
                .extracting("status", "counts.running", "endedAt")
                .containsExactly(RunStatus.RUNNING, 1, null);
    }

    @Test
    void publishersDoNotShareIdsButShareGroups() {
        RunReducer run = log.from("other", declared(1, "A"), finished(1, AttemptStatus.FAILED))
                .reduce();

        assertThat(run.outlineChanges(0, 10).entities())
                .filteredOn(TestGroup.class::isInstance)
                .extracting("name", "outcome", "counts.total")
                .containsExactlyInAnyOrder(tuple("A", Outcome.FAILED, 2), tuple("B", Outcome.PASSED, 1));
    }

    private static void assertInconclusive(LogWriter log, String reason) {
        RunSummary summary = log.seal().reduce().summary();
        assertThat(summary.status()).isEqualTo(RunStatus.INCONCLUSIVE);
        assertThat(summary.reason()).contains(reason);
    }
}
