package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Judgement;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.triage.FailingTests;
import dev.runboard.triage.FailureReport;
import dev.runboard.triage.FlakyLedger;
import dev.runboard.wire.RunList;
import dev.runboard.wire.SuiteTrend;
import dev.runboard.wire.TestHistory;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueriesTest extends OnABoard {
    @Test
    void runsAreListedNewestFirstAndTheLatestIsTheDefault() throws IOException {
        assertThat(board.command("run-status").trouble()).contains("no runs yet");
        new Published("cart", null).test("a", "broke").sealed().to(board, "one");
        new Published("cart-api", null).test("a", "passed").sealed().to(board, "two");

        assertThat(board.command("list-runs").json(RunList.class).runs())
                .map(RunSummary::id)
                .containsExactly("two", "one");
        assertThat(board.command("list-runs", "--status", "failed", "--text").out(0))
                .containsPattern("one +cart +failed .* 1 failed")
                .doesNotContain("two");
        assertThat(board.command("run-status").json(RunSummary.class).id()).isEqualTo("two");
        assertThat(board.command("run-status", "--suite", "cart")
                        .json(RunSummary.class)
                        .id())
                .isEqualTo("one");
        assertThat(board.command("run-status", "--suite", "car").trouble()).contains("no run of the suite \"car\"");
        assertThat(board.command("run-status", "three").trouble()).contains("There is no run \"three\"");
        assertThat(board.command("run-status", "../board").trouble()).contains("is not a run id");
        assertThat(board.command("list-runs", "--status", "red").trouble()).contains("Use live, queued");
    }

    @Test
    void runsAreFilteredSortedAndListedByWorklist() throws IOException {
        new Published("cart", null).test("a", "broke").sealed().to(board, "one");
        new Published("shop", null).test("a", "passed").sealed().to(board, "two");

        assertThat(board.command("list-runs", "--sort", "suite", "--current")
                        .json(RunList.class)
                        .runs())
                .map(RunSummary::id)
                .containsExactly("one", "two");
        assertThat(board.command("list-runs", "--list", "unreviewed")
                        .json(RunList.class)
                        .runs())
                .map(RunSummary::id)
                .containsExactly("one");
        for (String filter :
                List.of("repository", "scenario", "variant", "branch", "environment", "tag", "of-version")) {
            assertThat(board.command("list-runs", "--" + filter, "x", "--text").out(0))
                    .contains("No stored run has the " + filter.replace("of-", "") + " \"x\"");
        }
        assertThat(board.command("list-runs", "--offset", "20", "--text").out(0))
                .contains("past the end");
        assertThat(board.command("list-runs", "--order", "up").trouble()).contains("Use asc, desc");
    }

    @Test
    void faultsAndLostWorkersAreAmongTheFailures() throws IOException {
        new Published("cart", null)
                .add(new RunEvent.LaneOpened("fork 1"))
                .add(new RunEvent.FaultRaised(1, "com.acme.DbTest", Failure.of(FailureKind.ERROR, "no database")))
                .test("com.acme.CartTest#adds[2]", "broke")
                .test("com.acme.CartIT#exits", "running")
                .sealed()
                .to(board, "one");

        FailingTests failing = board.command("failing-tests").json(FailingTests.class);

        assertThat(failing.tests()).map(TestCase::message).containsExactly("broke");
        assertThat(failing.faults()).map(FailingTests.FaultRow::message).containsExactly("no database");
        assertThat(failing.lostWorkers())
                .flatMap(FailingTests.LostWorker::tests)
                .map(TestCase::identity)
                .containsExactly("com.acme.CartIT#exits");
        assertThat(failing.unfinished()).isEmpty();
        assertThat(board.command("failing-tests", "--text").out(0))
                .contains("Lost worker: fork 1", "Outside any test: com.acme.DbTest", "#exits", "broke");
        assertThat(board.command("failing-spec", "dbtest", "--text").out(0))
                .contains("no database", "mvn test -Dtest='com.acme.DbTest'");
        assertThat(board.command("failing-spec", "adds", "--text").out(0))
                .contains("mvn test -Dtest='com.acme.CartTest#adds'");
        assertThat(board.command("failing-spec", "exits", "--text").out(0))
                .contains("unfinished", "mvn verify -Dit.test='com.acme.CartIT#exits'");
        assertThat(board.command("failing-spec", "Cart").trouble()).contains("2 failures", "#adds", "#exits");
    }

    @Test
    void aTestThatNeverFinishedIsListedAndLongMessagesAreNot() throws IOException {
        new Published("cart", null)
                .test("hangs", "running")
                .test("waits")
                .test("long", "word ".repeat(999))
                .sealed()
                .to(board, "one");

        FailingTests failing = board.command("failing-tests").json(FailingTests.class);

        assertThat(failing.unfinished()).map(TestCase::identity).containsExactly("hangs");
        assertThat(failing.tests().get(0).message()).hasSizeLessThan(400);
        assertThat(board.command("failing-tests", "--text").out(0)).containsPattern("hangs +No result");
    }

    @Test
    void aJudgedFailureHasItsRubricTextReasoningAndModel() throws IOException {
        Failure failure = Failure.of(FailureKind.ASSERTION, "No")
                .withJudgement(new Judgement("is warm", "Pay\nnow", "Curt.", "stern-1"));
        new Published("cart", null)
                .test("reminds", "running")
                .add(new TestEvent.AttemptFinished(1, AttemptStatus.FAILED, failure, null, false))
                .to(board, "one");

        assertThat(board.command("failing-spec", "--text").out(0))
                .contains(
                        "Judge\n  rubric: is warm\n  judged text:\n    Pay\n    now\n  reasoning: Curt.\n  model: stern-1");
    }

    @Test
    void aFailureNamesItsExceptionAndWhereToFetchItsFiles() throws IOException {
        Failure failure = new Failure(FailureKind.ERROR, "'id'", "KeyError", null, null, null, null, null, null);
        new Published("cart", null)
                .test("adds", "running")
                .add(new TestEvent.Attached(1, null, "shot", "image/png", 1, "a.png"))
                .add(new TestEvent.AttemptFinished(1, AttemptStatus.FAILED, failure, null, false))
                .to(board, "one");

        assertThat(board.command("failing-spec", "--text").out(0))
                .contains("Exception\n  KeyError")
                .containsPattern("shot: http://\\S+/api/runs/one/attachments/a.png");
    }

    @Test
    void aResultThatCannotBeWrittenIsNoSuccess() {
        PrintStream usual = System.out;
        PrintStream closed = new PrintStream(OutputStream.nullOutputStream());
        closed.close();
        System.setOut(closed);
        try {
            assertThat(RunboardCommand.execute("completion", "bash")).isEqualTo(2);
        } finally {
            System.setOut(usual);
        }
    }

    @Test
    void aLargeRunIsPagedInOrderAndReadTheSameAfterARestart() throws Exception {
        Published run = new Published("cart", null);
        for (int i = 0; i < 4200; i++) {
            run.test("t" + i, i % 20 == 19 ? "broke " + i : "passed");
        }
        run.sealed().to(board, "big");
        String page =
                board.command("failing-tests", "--offset", 199, "--limit", 2).out(0);
        Launched.eventually(() -> Files.exists(home.resolve("shop/runs/big.outline.zip")));
        board.close();
        board = open();
        String url = "runboard.url=" + board.url;

        Invocation again = board.command(url, "failing-tests", "--offset", 199, "--limit", 2);

        assertThat(again.out(0)).isEqualTo(page);
        assertThat(again.json(FailingTests.class).total()).isEqualTo(210);
        assertThat(again.json(FailingTests.class).tests())
                .map(TestCase::identity)
                .containsExactly("t3999", "t4019");
        long id = again.json(FailingTests.class).tests().get(1).id();
        assertThat(board.command(url, "failing-spec", id).out(0)).contains("broke 4019");
    }

    @Test
    void oneFailureComesWithAllThatIsNeededToFixIt() {
        board.command("run", "-f", "Cart").out(0);
        assertThat(board.command("failing-spec").trouble()).contains("Nothing has failed");
        board.command("run", "-f", "Till").out(1);

        assertThat(board.command("failing-spec", "--text").out(0))
                .contains(
                        "Expected\n  42\n",
                        "Actual\n  40\n",
                        "read Given a price = 40",
                        "failed check: total is 42, but was 40")
                .containsPattern("> +\\d+ \\| +t.check\\(\"total\", 42")
                .containsPattern("not reached +Then a receipt")
                .contains("Output\n  adding up", "1. failed in")
                .contains("runboard run 'Till/Adds Bob'\\''s | items'");
    }

    @Test
    void aStackKeepsItsCausesAndTheUsersOwnFrames() throws IOException {
        String own = "Boom\n\tat com.acme.Cart.add(Cart.java:7)\n";
        String stack = own
                + "\tat org.junit.Runner.run(Runner.java:1)\nCaused by: Full\n\tat java.base/java.util.List.add(List.java:2)\n";
        Failure failure = new Failure(FailureKind.ERROR, "Boom", null, null, null, null, null, null, stack);
        new Published("cart", null)
                .test("adds")
                .add(new TestEvent.AttemptFinished(1, AttemptStatus.FAILED, failure, null, false))
                .to(board, "one");

        assertThat(board.command("failing-spec")
                        .json(JsonNode.class)
                        .at("/failure/stack")
                        .asText())
                .isEqualTo(own + "Caused by: Full");
    }

    @Test
    void aTestIsFlakyIfItPassedOnRetryOrFlippedOnOneCommit() throws IOException {
        new Published("cart", "aaa")
                .test("flips", "late")
                .test("fixed", "bug")
                .test("twin", "x")
                .test("twin", "passed")
                .test("retried", "busy", "passed")
                .sealed()
                .to(board, "one");
        new Published("cart", "aaa")
                .test("flips", "passed")
                .test("fixed", "bug")
                .test("retried", "busy again", "passed")
                .sealed()
                .to(board, "two");
        new Published("cart", "bbb")
                .test("fixed", "passed")
                .test("unknown", "x")
                .sealed()
                .to(board, "three");
        new Published("cart", null).test("unknown", "passed").sealed().to(board, "four");
        new Published("till", "aaa").test("fixed", "passed").sealed().to(board, "five");

        assertThat(board.command("flaky-ledger").json(FlakyLedger.class).tests())
                .map(test ->
                        tuple(test.identity(), test.passedOnRetry(), test.commits(), test.lastRun(), test.message()))
                .containsExactly(
                        tuple("retried", 2, List.of(), "two", "busy again"),
                        tuple("flips", 0, List.of("aaa"), "one", "late"));
        assertThat(board.command("flaky-ledger", "-s", "cart", "--runs", 2, "--text")
                        .out(0))
                .contains("Flaky tests: 0. Runs looked at: 2.");
        assertThat(board.command("test-history", "flips")
                        .json(TestHistory.class)
                        .tally()
                        .passRate())
                .isEqualTo(0.5);
        assertThat(board.command("test-history", "fixed").trouble())
                .contains("Several suites fit: \"cart\" of acme/shop, \"till\"");
        assertThat(board.command("test-history", "twin", "--text").out(0))
                .contains("Pass rate 0%", "Failures in a row: 1.", "main aaa", "Results: 1 of 1.");
        assertThat(board.command("trends", "-s", "cart", "--runs", 3)
                        .json(SuiteTrend.class)
                        .points())
                .map(point -> point.run().id())
                .containsExactly("two", "three", "four");
        assertThat(board.command("trends", "-s", "till", "--text").out(0)).contains("100%", "Full runs of till: 1.");
        assertThat(board.command("flaky-ledger", "-s", "typo").trouble()).contains("No stored run is of the suite");
    }

    @Test
    void whatATestWroteMovesNoTerminalAndBreaksNoMarkdown() throws IOException {
        String text = "größe 😀 \u001b[2J\u001b]0;title\u0007\r\u009b1A\b|\n# <b>`x`</b> [a](b) www.example.com";
        new Published(text, null).test(text, text).sealed().to(board, "one");
        Path summary = home.resolve("summary.md");

        for (String command : List.of("list-runs", "run-status", "failing-tests", "failing-spec", "await-run one")) {
            for (String form : List.of("--text", "--json")) {
                assertThat(board.command((Object[]) (command + " " + form).split(" "))
                                .out())
                        .contains("größe")
                        .doesNotContainPattern("[\\p{Cc}&&[^\n]]");
            }
        }
        assertThat(board.command("failing-spec", "other").trouble()).doesNotContainPattern("[\\p{Cc}&&[^\n]]");
        assertThat(board.command("failing-spec").json(FailureReport.class).name())
                .isEqualTo(text);
        board.command("await-run", "one", "--markdown", summary).out(1);
        String row = Files.readAllLines(summary).stream()
                .filter(line -> line.startsWith("| größe"))
                .findFirst()
                .orElseThrow();
        assertThat(row.replaceAll("\\\\.", ""))
                .matches("(\\|[^|<>`\\[\\]#]+){2}\\|")
                .doesNotContain("www.");
    }

    @Test
    void everyCommandHasExamplesAndIsCompleted() {
        String script = board.command("completion", "zsh").out(0);

        assertThat(RunboardCommand.commandLine("").getSubcommands().keySet())
                .contains("run", "ui")
                .allSatisfy(name -> {
                    assertThat(board.command(name, "--help").out(0)).containsPattern("Examples:\n.*runboard " + name);
                    assertThat(script).contains(name);
                });
        assertThat(script).contains("--expect-version", "bashcompinit");
        assertThat(board.command("list-run").trouble()).contains("list-runs");
    }
}
