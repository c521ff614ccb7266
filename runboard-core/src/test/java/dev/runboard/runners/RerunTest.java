package dev.runboard.runners;

import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.event.RunEvent.FaultRaised;
import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.fixtures.FakeRunner;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.json.Json;
import dev.runboard.model.Checkout;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestGroup;
import dev.runboard.outline.OutlineChunk;
import dev.runboard.wire.BuildReport;
import dev.runboard.wire.BuildState;
import dev.runboard.wire.RerunOffer;
import dev.runboard.wire.RunMarks;
import dev.runboard.wire.RunProgress;
import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.RunnerState;
import dev.runboard.wire.StartedRun;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RerunTest extends OnARunnersBoard {
    private RerunOffer offer(String run) {
        return console.get("/api/runs/" + run + "/offer", RerunOffer.class);
    }

    private Remote build(String id, Checkout checkout) {
        return new Remote(console, id, "p")
                .send(new RunOpened("till", null, null, false, checkout, null, false, false));
    }

    @Test
    void aRerunOfAFullRunIsFullAndNamesWhatIsGone() {
        registered();
        String run = ran(ADDS, ROUNDS + "[1]", PRINTS);

        StartedRun again = runner.register(ADDS, ROUNDS + "*", "com.acme.ReceiptTest#printsAll")
                .start("'rerun':'" + run + "'");

        assertThat(again.missing()).contains(PRINTS, "renamed or removed");
        assertThat(runner.take().all()).isTrue();
        assertThat(console.summary(again.id()).partial()).isFalse();
    }

    @Test
    void aRerunOfFailuresTakesFailedRowsUnfinishedTestsAndClassesThatFailedOutsideATest() {
        runner.register(
                ADDS,
                ROUNDS + "*",
                PRINTS,
                "com.acme.ReceiptTest$Totals#sums",
                "com.acme.ReceiptTests#other",
                "A#cut*");
        FakeRunner.send(
                        build("mvn", FakeRunner.CHECKOUT),
                        ADDS,
                        ROUNDS + "[1]",
                        "!" + ROUNDS + "[2]",
                        "!A#cut[1]",
                        "?A#cut[2]")
                .send(
                        new FaultRaised(1, "com.acme.ReceiptTest", Failure.of(FailureKind.ERROR, "no database")),
                        new LaneClosed(),
                        new RunSealed());

        String again = runner.start("'rerun':'mvn','failedOnly':true").id();

        assertThat(runner.take().identities())
                .containsExactly(ROUNDS + "[2]", "A#cut", PRINTS, "com.acme.ReceiptTest$Totals#sums");
        assertThat(console.summary(again).origin().label()).isEqualTo("Re-run 4 failed");
        assertThat(console.summary(again).partial()).isTrue();
    }

    @Test
    void aRerunOfOneNodeTakesThatTestOrAllBelowThatGroup() {
        registered();
        build("mvn", FakeRunner.CHECKOUT)
                .send(
                        new TestDeclared(1, ADDS, List.of("TillTest"), "adds", null, List.of()),
                        new TestDeclared(2, ROUNDS + "[1]", List.of("TillTest", "rounds"), "[1]", null, List.of()),
                        new TestDeclared(3, "com.acme.TillTest#gone", List.of("TillTest"), "gone", null, List.of()),
                        new TestDeclared(4, PRINTS, List.of("ReceiptTest"), "prints", null, List.of()),
                        new LaneClosed(),
                        new RunSealed());

        StartedRun feature = runner.start("'rerun':'mvn','node':" + node("mvn", "TillTest"));
        assertThat(runner.take().identities()).containsExactly(ADDS, ROUNDS);
        assertThat(feature.missing()).contains("TillTest#gone");
        runner.finish(feature.id());

        runner.start("'rerun':'mvn','node':" + node("mvn", "prints"));
        assertThat(runner.take().identities()).containsExactly(PRINTS);
        assertThat(problem(404, runner.ask("'rerun':'mvn','node':" + node("mvn", "gone"))))
                .contains("renamed or removed");
        assertThat(problem(400, runner.ask("'rerun':'mvn','node':987654"))).contains("no test or group 987654");
        assertThat(problem(400, runner.ask("'all':true,'node':1"))).contains("needs");
    }

    private long node(String run, String name) {
        OutlineChunk chunk = console.get("/api/runs/" + run + "/outline?chunk=0", OutlineChunk.class);
        Map<String, Long> ids = new HashMap<>();
        chunk.tests().rows(any -> true).forEach(test -> ids.put(test.name(), test.id()));
        chunk.entities().forEach(entity -> {
            if (entity instanceof TestGroup group) {
                ids.put(group.name(), group.id());
            }
        });
        return ids.get(name);
    }

    @Test
    void aRerunWithNothingToRunSaysWhy() {
        registered();
        String green = ran(ADDS, ROUNDS + "[1]", PRINTS);
        String red = ran(ADDS, ROUNDS + "[1]", "!" + PRINTS);
        build("foreign", new Checkout("acme/other", null, null, null)).pass().send(new RunSealed());
        build("live", FakeRunner.CHECKOUT);
        runner.register(ADDS);

        assertThat(problem(409, runner.ask("'rerun':'" + green + "','failedOnly':true")))
                .contains("No test");
        assertThat(problem(404, runner.ask("'rerun':'" + red + "','failedOnly':true")))
                .contains(PRINTS, "renamed or removed");
        assertThat(problem(409, runner.ask("'rerun':'foreign'"))).contains("acme/other:till");
        assertThat(problem(409, runner.ask("'rerun':'live'"))).contains("not over");
        problem(400, runner.ask("'rerun':'" + red + "','all':true"));
        assertThat(problem(409, console.post("/api/runs", "{\"rerun\":\"" + red + "\"}")))
                .contains("Name a runner");
    }

    @Test
    void aTestThatTheRunnerCannotListIsNotCalledRenamed() {
        FakeRunner.send(build("mvn", FakeRunner.CHECKOUT), ADDS, "!Till/Opens", "!com.acme.TillIT#rings")
                .send(new RunSealed());
        registered();

        assertThat(problem(404, runner.ask("'rerun':'mvn','failedOnly':true")))
                .contains("Till/Opens", "@TestFactory", "TillIT#rings", "mvn verify")
                .doesNotContain("no longer");
        assertThat(runner.start("'rerun':'mvn'").missing()).contains("TillIT").doesNotContain("Till/Opens");
    }

    @Test
    void aRunnerOfAPartSaysSoAndIsOfferedLast() {
        FakeRunner.send(build("mvn", FakeRunner.CHECKOUT), ADDS, "!" + PRINTS).send(new RunSealed());
        runner.partial = true;
        runner.register(ADDS);
        new FakeRunner(console, "r2").register(ADDS, PRINTS);

        assertThat(offer("mvn").runners().get(0).id()).isEqualTo("r2");
        assertThat(problem(404, runner.ask("'rerun':'mvn','failedOnly':true")))
                .contains(PRINTS, "a part of the suite")
                .doesNotContain("renamed");
        assertThat(console.summary(runner.startAll()).partial()).isTrue();
    }

    @Test
    void theCatalogRunsItsOwnRunsAgain() {
        String run = console.awaitEnd(console.start("Quick/a", "Quick/fails")).id();
        assertThat(offer(run)).isEqualTo(new RerunOffer(true, List.of(), null, null, 1, null));

        RunSummary all = again("{\"rerun\":\"" + run + "\"}");
        RunSummary failed = again("{\"rerun\":\"" + run + "\",\"failedOnly\":true}");

        RunSummary one = again("{\"rerun\":\"" + run + "\",\"node\":" + node(run, "a") + "}");

        assertThat(List.of(one.counts().total(), one.counts().passed())).containsExactly(1, 1);
        assertThat(List.of(all, failed))
                .extracting(each -> each.origin().label(), each -> each.counts().total(), RunSummary::partial)
                .containsExactly(tuple("Run all", 2, false), tuple("Re-run 1 failed", 1, true));
    }

    private RunSummary again(String request) {
        return console.awaitEnd(Json.read(console.post("/api/runs", request).body(), StartedRun.class)
                .id());
    }

    @Test
    void theOfferPutsTheRunsCheckoutFirstOrSaysHowToStartARunner() {
        build("mvn", FakeRunner.CHECKOUT).pass().send(new RunSealed());
        assertThat(offer("mvn").command()).isEqualTo("runboard resident");

        FakeRunner worktree = new FakeRunner(console, "a-worktree");
        worktree.checkout = new Checkout("acme/till", "/home/alice/other", "fix", null);
        worktree.register(ADDS);
        registered();
        assertThat(offer("mvn").runners()).extracting(RunnerEntry::id).containsExactly("r1", "a-worktree");

        worktree.report(RunnerState.EXITED);
        runner.report(RunnerState.BUILD_FAILED);
        assertThat(offer("mvn")).satisfies(offer -> {
            assertThat(offer.runners()).isEmpty();
            assertThat(offer.whyNot()).contains("does not build");
            assertThat(offer.command()).isNull();
        });
    }

    @Test
    void aRebuildMarksTheEarlierRunsOfItsOwnCheckoutAndRunsNothing() {
        registered();
        String run = ran(ADDS, PRINTS);
        build("worktree", new Checkout("acme/till", "/home/alice/other", null, null))
                .pass()
                .send(new RunSealed());
        assertThat(board().marks()).isEmpty();

        console.clock.advance(Duration.ofSeconds(1));
        registered();

        assertThat(board().marks()).isEqualTo(Map.of(run, new RunMarks(true, null)));
        assertThat(offer(run).marks().beforeRebuild()).isTrue();
        assertThat(board().total()).isEqualTo(2);
    }

    @Test
    void aBrokenBuildMarksItsOwnSuiteAndCheckoutUntilItIsFixed() {
        build("here", FakeRunner.CHECKOUT).pass().send(new RunSealed());
        build("worktree", new Checkout("acme/till", "/home/alice/other", null, null))
                .pass()
                .send(new RunSealed());
        long later = console.clock.millis() + 1;

        watch("other", BuildState.FAILED, null);
        assertThat(board().marks()).isEmpty();
        watch("till", BuildState.FAILED, null);
        assertThat(board().marks()).isEqualTo(Map.of("here", new RunMarks(false, "till")));
        watch("till", BuildState.OK, later);
        assertThat(board().marks()).isEqualTo(Map.of("here", new RunMarks(true, null)));
    }

    private void watch(String suite, BuildState state, Long builtAt) {
        BuildReport report =
                new BuildReport(suite, FakeRunner.CHECKOUT, state, "watch", 1, 2L, builtAt, List.of(), null, null);
        assertThat(console.send(PlainRequest.put("/api/builds/" + suite, Json.write(report)))
                        .status())
                .isLessThan(300);
    }

    @Test
    void aBuildWithNoTotalIsPlannedByItsRunnersCount() {
        registered();
        build("mvn", FakeRunner.CHECKOUT).pass();

        assertThat(board().progress().get("mvn"))
                .extracting(RunProgress::done, RunProgress::planned)
                .containsExactly(1, 3);
    }
}
