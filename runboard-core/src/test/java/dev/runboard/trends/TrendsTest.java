package dev.runboard.trends;

import static dev.runboard.fixtures.TestConsole.problem;
import static dev.runboard.model.Checkout.NO_EDITS;
import static dev.runboard.trends.Build.on;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.Runboard;
import dev.runboard.fixtures.DebuggedRun;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.Checkout;
import dev.runboard.scenario.Scenario;
import dev.runboard.triage.FlakyLedger;
import dev.runboard.wire.ResultTally;
import dev.runboard.wire.SuiteTrend;
import dev.runboard.wire.TestHistory;
import dev.runboard.wire.TestResult;
import dev.runboard.wire.TrendPoint;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrendsTest {
    @TempDir
    Path home;

    private TestConsole console;

    @BeforeEach
    void open() {
        console = new TestConsole(home, Runboard.builder(), "access=local");
    }

    @AfterEach
    void close() {
        console.close();
    }

    private Build run(String id, String branch) {
        return new Build(console, id, on(branch, "c-" + id, NO_EDITS), false);
    }

    private TestHistory history(String query) {
        return console.get("/api/test-history?test=" + query, TestHistory.class);
    }

    private static List<String> runsOf(TestHistory history) {
        return history.results().stream().map(result -> result.run().id()).toList();
    }

    @Test
    void aHistoryHasOnlyTheRunsThatHadAResultAndNamesWhereTheStreakBeganOnItsBranch() {
        run("old", "main").test("adds", "f").end();
        run("good", "main").test("adds", "fp").end();
        run("broke", "main").test("adds", "f").end();
        run("side", "fix").test("adds", "p").end();
        run("without", "main").test("other", "p").end();
        run("unreached", "main").test("adds", "").end();
        run("skipped", "main").test("adds", "s").end();
        run("still", "main").test("adds", "f").end();

        TestHistory all = history("adds");
        assertThat(runsOf(all)).containsExactly("still", "skipped", "side", "broke", "good", "old");
        assertThat(all.tally()).isEqualTo(new ResultTally(5, 1, 1, 3, 1, 0.2, 0));
        assertThat(all.streak().failures()).isEqualTo(2);
        assertThat(all.streak().firstFailure().run().commit()).isEqualTo("c-broke");
        assertThat(all.streak().lastPass().run().commit()).isEqualTo("c-good");
        assertThat(history("adds&branch=fix").streak()).isNull();
        assertThat(history("adds&branch=fix").choices().branches()).containsExactly("fix", "main");
        assertThat(history("adds&environment=staging").total()).isZero();
        assertThat(runsOf(history("adds&branch=main&offset=2&limit=2"))).containsExactly("broke", "good");
        assertThat(history("adds&offset=99").total()).isEqualTo(6);
    }

    @Test
    void aPassInAnotherEnvironmentDoesNotEndAStreak() {
        run("broke", "main").test("adds", "f").end();
        new Build(console, "elsewhere", on("main", "c", NO_EDITS), false, "staging")
                .test("adds", "p")
                .end();
        run("still", "main").test("adds", "f").end();

        assertThat(history("adds").streak().firstFailure().run().id()).isEqualTo("broke");
    }

    @Test
    void repeatsOfOneNameHaveHistoriesOfTheirOwnWhichARunsTestFindsEvenWhileItIsLive() {
        run("one", "main").test("twin", "p").test("twin", "f").end();
        run("live", "main").test("twin", "p").test("twin", "p").test("new", "p").send();

        assertThat(history("twin").tally().passRate()).isEqualTo(1);
        TestHistory second = history("twin&occurrence=1");
        assertThat(second.tally().passRate()).isZero();
        long node = second.results().get(0).node();
        assertThat(history("twin&run=one&node=" + node)).isEqualTo(second);
        assertThat(history("twin&run=live&node=" + node)).isEqualTo(second);
        assertThat(history("new&run=live&node=" + (node + 2)).results()).isEmpty();
    }

    @Test
    void variantsRankByCleanPassesAndThenByDuration() {
        run("one", "main")
                .variant("fees", "slow", 900, "p")
                .variant("fees", "shaky", 10, "fp")
                .variant("fees", "quick", 50, "p")
                .end();
        run("two", "main").variant("fees", "shaky", 10, "p").end();

        assertThat(history("fees&variant=slow").variants())
                .map(rank -> tuple(
                        rank.variant(),
                        rank.tally().passRate(),
                        rank.tally().medianMillis(),
                        rank.tally().runs()))
                .containsExactly(tuple("quick", 1.0, 50, 1), tuple("slow", 1.0, 900, 1), tuple("shaky", 0.5, 10, 2));
        assertThat(history("fees&variant=shaky").total()).isEqualTo(2);
        assertThat(history("fees"))
                .extracting(TestHistory::name, TestHistory::total)
                .containsExactly("fees", 4);
    }

    @Test
    void aTrendHasOnlyFullRunsThatCameToTheirEnd() {
        run("one", "main").test("a", "p").test("b", "fp").test("c", "s").end();
        new Build(console, "partial", on("main", "c", NO_EDITS), true)
                .test("a", "f")
                .end();
        run("cut-short", "main").test("a", "p").test("b", "").end();
        run("two", "fix").variant("a", "x", 700, "f").end();

        SuiteTrend trend = console.get("/api/trends", SuiteTrend.class);
        assertThat(trend.points())
                .map(point -> tuple(point.run().id(), point.passRate(), point.millis()))
                .containsExactly(tuple("one", 0.5, 0L), tuple("two", 0.0, 700L));
        assertThat(trend.leftOut()).isEqualTo(2);
        assertThat(console.get("/api/trends?branch=main", SuiteTrend.class).points())
                .hasSize(1);
    }

    @Test
    void onlyEqualCodeMakesATestFlaky() {
        new Build(console, "a", on("main", "c1", NO_EDITS), false)
                .test("mended", "f")
                .test("untold", "f")
                .end();
        new Build(console, "b", on("main", "c1", "e1"), false)
                .test("mended", "p")
                .test("shaky", "f")
                .end();
        String message = "failed at " + console.clock.instant();
        new Build(console, "c", on("main", "c1", "e1"), true).test("shaky", "p").end();
        new Build(console, "d", on("main", "c1", null), false)
                .test("untold", "p")
                .end();
        new Build(console, "e", on("main", "c1", null), false)
                .test("untold", "f")
                .end();
        new Build(console, "f", on("main", "c2", NO_EDITS), false)
                .test("shaky", "f")
                .end();

        FlakyLedger ledger = console.get("/api/flaky", FlakyLedger.class);
        assertThat(ledger.tests())
                .map(test ->
                        tuple(test.identity(), test.contradicted(), test.commits(), test.lastRun(), test.message()))
                .containsExactly(tuple("shaky", 1, List.of("c1"), "b", message));
        assertThat(ledger.unknownCode()).isEqualTo(2);
        assertThat(history("mended").results())
                .map(result -> result.run().uncommitted())
                .containsExactly(true, false);
    }

    @Test
    void outsideACheckoutTheRunsOfOneStartHaveTheSameCode() {
        for (String run : List.of("1-shaky-f", "1-shaky-p", "1-mended-f", "2-mended-p")) {
            String[] parts = run.split("-", -1);
            new Build(console, run, new Checkout(null, null, null, null, null, parts[0]), true)
                    .test(parts[1], parts[2])
                    .end();
        }

        assertThat(console.get("/api/flaky", FlakyLedger.class).tests())
                .map(FlakyLedger.FlakyTest::identity)
                .containsExactly("shaky");
    }

    @Test
    void anApplicationsScenarioThatFailsNowAndThenIsFlakyAndItsPausesAreNoDuration() {
        console.close();
        AtomicInteger calls = new AtomicInteger();
        console = TestConsole.open(
                home,
                Scenario.of(
                        "Till",
                        "Opens",
                        s -> s.then("it opens", t -> t.check("call", 0, calls.getAndIncrement() % 2))));
        DebuggedRun debugged = new DebuggedRun(console, "Till/Opens", DebuggedRun.breakingAt("it opens"));
        debugged.nextPause();
        console.clock.advance(Duration.ofSeconds(40));
        debugged.finish();
        console.awaitEnd(console.start("Till/Opens"));

        assertThat(console.get("/api/flaky", FlakyLedger.class).tests())
                .map(FlakyLedger.FlakyTest::contradicted)
                .containsExactly(1);
        assertThat(history("Till/Opens").results()).map(TestResult::millis).containsExactly(0, 0);
        assertThat(console.get("/api/trends", SuiteTrend.class).points())
                .map(TrendPoint::millis)
                .containsOnly(0L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            test-history                       | 400 | "test" is missing
            test-history?test=adds&limit=501   | 400 | from 0 to 500
            test-history?test=adds&node=2      | 400 | Give both
            test-history?test=typo             | 404 | has a result for "typo"
            test-history?test=adds&variant=big | 404 | There are results for: no variant
            trends?suite=typo                  | 404 | of the suite "typo"
            trends?source=ci                   | 400 | Use application or build
            """)
    void aBadQuestionGetsItsCause(String path, int status, String cause) {
        run("one", "main").test("adds", "p").end();

        assertThat(problem(status, console.send(PlainRequest.get("/api/" + path))))
                .contains(cause);
    }
}
