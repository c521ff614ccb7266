package dev.runboard.runners;

import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.fixtures.FakeRunner;
import dev.runboard.masking.Masking;
import dev.runboard.model.Lane;
import dev.runboard.model.Origin;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunMode;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.RunnerRef;
import dev.runboard.model.TestCase;
import dev.runboard.wire.CommandResult;
import dev.runboard.wire.RunnerCommand;
import dev.runboard.wire.RunnerOrders;
import dev.runboard.wire.RunnerState;
import dev.runboard.wire.StartedRun;
import dev.runboard.wire.WorkerLoss;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandTest extends OnARunnersBoard {
    @Test
    void aHeldPollGetsTheCommandAndOnlyTheRunnersReportEndsTheRun() {
        registered().report(RunnerState.READY);

        StartedRun started = runner.start("'features':['com.acme.TillTest'],'mode':'warm','via':'page'");
        String run = started.id();
        assertThat(runner.orders().command())
                .isEqualTo(new RunnerCommand(run, RunMode.WARM, false, List.of(ADDS, ROUNDS)));
        assertThat(runner.take().run()).as("repeated until it is named").isEqualTo(run);
        assertThat(board().progress().get(run).planned()).isEqualTo(2);
        runner.execute(run, ADDS);
        runner.execute(run, ROUNDS + "[1]", ROUNDS + "[2]");
        assertThat(console.summary(run).status()).isEqualTo(RunStatus.RUNNING);
        assertThat(runner.entry().running()).isEqualTo(run);

        RunSummary ended = runner.finish(run);
        assertThat(ended)
                .extracting(
                        RunSummary::status,
                        RunSummary::suite,
                        RunSummary::catalogued,
                        RunSummary::partial,
                        RunSummary::origin)
                .containsExactly(RunStatus.PASSED, "till", false, true, new Origin("page", "Run 2 in TillTest", null));
        assertThat(ended.runner())
                .isEqualTo(new RunnerRef("r1", RunMode.WARM, runner.entry().builtAt(), 2));
        assertThat(ended.counts().total()).isEqualTo(3);
        assertThat(problem(409, console.post("/api/runs/" + run + "/events", "")))
                .contains("only while");
    }

    @Test
    void warmOnARunnerWithoutItGivesCold() {
        runner.warm = false;

        assertThat(registered().start("'all':true,'mode':'warm'").mode()).isEqualTo(RunMode.COLD);
        assertThat(runner.take())
                .extracting(RunnerCommand::mode, RunnerCommand::all, RunnerCommand::identities)
                .containsExactly(RunMode.COLD, true, List.of());
    }

    @Test
    void onlyRegisteredTestsAndTheirRowsCanBeAskedFor() {
        registered();

        assertThat(problem(404, runner.ask("'scenarios':['" + ADDS + "','com.acme.Other#x']")))
                .contains("com.acme.Other#x", "renamed or removed");
        problem(404, runner.ask("'scenarios':['" + ADDS + "[1]']"));
        assertThat(problem(404, runner.ask("'features':['Nothing']"))).contains("feature \"Nothing\"");
        problem(400, runner.ask("'scenarios':[]"));
        problem(400, runner.ask("'all':true,'failedOnly':true"));
        for (String field :
                List.of("'debug':{}", "'variant':'a'", "'workers':2", "'parameters':{'a':'b'}", "'collection':'c'")) {
            assertThat(problem(400, runner.ask("'all':true," + field))).contains("own scenarios");
        }
        assertThat(board().total()).isZero();
    }

    @Test
    void aCommandForARebuildingRunnerIsHeldWhileOthersGoAheadAndThenRunsTheNewBuild() {
        registered().report(RunnerState.BUILDING);
        String held =
                runner.start("'scenarios':['" + ADDS + "','" + PRINTS + "']").id();

        assertThat(heldFor(held)).isEqualTo("its runner to finish rebuilding");
        problem(409, console.post("/api/runs/" + held + "/events", ""));
        assertThat(console.awaitEnd(console.start("Quick/a")).status()).isEqualTo(RunStatus.PASSED);

        console.clock.advance(Duration.ofSeconds(1));
        assertThat(runner.register(ADDS, "com.acme.ReceiptTest#printsAll")
                        .take()
                        .identities())
                .containsExactly(ADDS);
        runner.execute(held, ADDS);
        RunSummary ended = runner.finish(held);
        assertThat(ended.runner().builtAt()).isEqualTo(console.clock.millis());
        assertThat(ended.status()).as("a test that was asked for is gone").isEqualTo(RunStatus.INCONCLUSIVE);
        assertThat(entities(held, TestCase.class).get(1).description()).contains(PRINTS, "renamed or removed");
    }

    @Test
    void aHeldCommandEndsWithTheReasonWhenItCannotRunAfterAll() {
        String broken = registered().report(RunnerState.BUILDING).startAll();
        runner.report(RunnerState.BUILD_FAILED);
        String renamed = runner.report(RunnerState.BUILDING)
                .start("'scenarios':['" + PRINTS + "']")
                .id();
        String left = runner.register(ADDS).startAll();
        runner.report(RunnerState.EXITED);

        assertThat(console.summary(broken).reason()).contains("does not build");
        assertThat(console.summary(renamed).reason()).contains(PRINTS, "renamed or removed");
        assertThat(console.summary(left).reason()).contains("has exited");
        assertThat(board().queue().waiting()).isEmpty();
    }

    @Test
    void aRebuildBetweenTheCommandAndItsTestsIsWhatTheRunTested() {
        String run = registered().startAll();
        runner.take();
        console.clock.advance(Duration.ofSeconds(1));
        runner.register(ADDS).execute(run, ADDS);

        assertThat(runner.finish(run).status()).isEqualTo(RunStatus.PASSED);
        assertThat(board().marks()).isEmpty();
    }

    @Test
    void aCrashLosesItsLaneAndLeavesTheRestWithNoResult() {
        open("mask.values=hunter2-hunter2");
        String run = registered().startAll();
        runner.take();
        FakeRunner.send(runner.worker(run), "?" + ADDS);

        RunSummary ended = runner.finish(
                run, new WorkerLoss("till", FakeRunner.PID, 134, false, "x".repeat(9000) + " gave hunter2-hunter2\n"));

        assertThat(ended.status()).isEqualTo(RunStatus.INCONCLUSIVE);
        assertThat(entities(run, TestCase.class))
                .extracting(TestCase::identity, TestCase::outcome)
                .containsExactlyInAnyOrder(
                        tuple(ADDS, Outcome.NO_RESULT),
                        tuple(ROUNDS, Outcome.NO_RESULT),
                        tuple(PRINTS, Outcome.NO_RESULT));
        assertThat(entities(run, Lane.class)).singleElement().satisfies(lane -> {
            assertThat(lane.lost()).contains("exit code 134");
            assertThat(lane.errorTail()).hasSize(4000).endsWith(" gave " + Masking.MASK);
        });
    }

    @Test
    void aWorkerThatHangsAfterClosingItsLaneStillKeepsTheRunFromPassing() {
        String run = registered().start("'scenarios':['" + ADDS + "']").id();
        runner.take();
        FakeRunner.send(runner.worker(run), ADDS).send(new LaneClosed());

        assertThat(runner.finish(run, new WorkerLoss(null, FakeRunner.PID, null, true, ""))
                        .status())
                .isEqualTo(RunStatus.INCONCLUSIVE);
        assertThat(entities(run, Lane.class)).extracting(Lane::lost).contains("It hung, and its runner ended it.");
    }

    @Test
    void aRunnersRefusalEndsTheRunWithItsWords() {
        String run = registered().startAll();
        runner.take();
        runner.report(RunnerState.BUILD_FAILED, null, new CommandResult(run, List.of(), "The build failed."))
                .isDone();

        assertThat(console.awaitEnd(run))
                .extracting(RunSummary::status, RunSummary::reason)
                .containsExactly(RunStatus.CANCELLED, "The build failed.");
    }

    @Test
    void aModuleThatCouldNotStartIsAFaultAndNoCancel() {
        String run = registered().startAll();
        runner.take();
        runner.report(RunnerState.READY, null, new CommandResult(run, List.of(), List.of("web: no JVM"), null))
                .isDone();

        assertThat(console.awaitEnd(run))
                .extracting(RunSummary::status, RunSummary::reason, RunSummary::firstFailure)
                .containsExactly(RunStatus.FAILED, null, "A module was not tested: web: no JVM");
    }

    @Test
    void cancelReachesTheRunnerAndTheSlotIsFreedWhenItConfirms() {
        String run = registered().startAll();
        runner.take();
        String next = console.start("Quick/a");

        console.post("/api/runs/" + run + "/cancel", "");

        assertThat(runner.orders()).isEqualTo(new RunnerOrders(null, run));
        assertThat(console.summary(next).status()).isEqualTo(RunStatus.QUEUED);
        assertThat(runner.finish(run).status()).isEqualTo(RunStatus.CANCELLED);
        assertThat(console.awaitEnd(next).status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aRunnerThatGoesOnAfterACancelLosesItsSlot() {
        String run = registered().startAll();
        runner.take();
        String next = console.start("Quick/a");
        console.post("/api/runs/" + run + "/cancel", "");

        for (int i = 0; i < 3; i++) {
            console.clock.advance(Duration.ofSeconds(10));
            runner.busyWith(run);
        }

        assertThat(console.awaitEnd(run).status()).isEqualTo(RunStatus.CANCELLED);
        assertThat(console.awaitEnd(next).status()).isEqualTo(RunStatus.PASSED);
        assertThat(heldFor(runner.startAll())).contains("another run");
    }

    @Test
    void aRunThatSkipsATestOfItsRunnerDoesNotPassUnlessAFactoryNoLongerMakesIt() {
        runner.register(ADDS, ROUNDS + "*", "Till/Old name");
        assertThat(console.summary(ran()).status()).isEqualTo(RunStatus.INCONCLUSIVE);
        assertThat(console.summary(ran(ADDS, "Till/New name")).status()).isEqualTo(RunStatus.INCONCLUSIVE);

        String run = runner.startAll();
        runner.take();
        runner.execute(run, ADDS, "Till/New name");
        runner.register(ADDS, ROUNDS + "*", "Till/New name");

        assertThat(runner.finish(run).status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aRunLivesWhileItsRunnerIsHeardFromAndEndsWhenThatFallsSilent() {
        String run = registered().startAll();
        runner.take();
        runner.worker(run);
        FakeRunner clockWatcher = new FakeRunner(console, "r2").register(ADDS);
        for (int i = 0; i < 4; i++) {
            console.clock.advance(Duration.ofSeconds(10));
            runner.busyWith(run);
        }
        FakeRunner.soon(() -> clockWatcher.entry().state() == RunnerState.OFFLINE);
        assertThat(console.summary(run).status()).isEqualTo(RunStatus.RUNNING);

        console.clock.advance(Runner.SILENCE.plusSeconds(1));

        assertThat(console.awaitEnd(run).reason()).contains("not connected");
        assertThat(board().queue().busy()).isZero();
        registered().busyWith(run);
        assertThat(runner.orders().cancel()).as("a run that was given up").isEqualTo(run);
    }

    @Test
    void withTheQueueOffARunnerStillTakesOneCommandAtATime() {
        open("queue.enabled=false");
        String first = registered().startAll();
        String second = runner.startAll();

        assertThat(runner.take().run()).isEqualTo(first);
        assertThat(heldFor(second)).isEqualTo("its runner to finish another run");
        runner.finish(first);
        assertThat(runner.orders().command().run()).isEqualTo(second);
    }

    @Test
    void aWaitingRunComesBackAfterARestartOnceItsRunnerDoes() {
        String active = registered().startAll();
        runner.take();
        String waiting =
                runner.start("'scenarios':['" + PRINTS + "'],'mode':'warm'").id();
        String deserted = new FakeRunner(console, "r2").register(ADDS).startAll();
        FakeRunner before = runner;
        open();

        assertThat(before.orders().cancel()).isEqualTo(active);
        assertThat(console.summary(active).reason()).isEqualTo("The application stopped.");
        FakeRunner.soon(() -> "its runner to reconnect".equals(heldFor(deserted)));
        assertThat(registered().take()).isEqualTo(new RunnerCommand(waiting, RunMode.WARM, false, List.of(PRINTS)));
        runner.execute(waiting, PRINTS);
        assertThat(runner.finish(waiting).status()).isEqualTo(RunStatus.PASSED);

        console.clock.advance(Duration.ofMinutes(2));
        assertThat(console.awaitEnd(deserted).reason()).contains("not connected");
    }
}
