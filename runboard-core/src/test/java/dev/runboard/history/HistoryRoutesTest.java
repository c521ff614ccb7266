package dev.runboard.history;

import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Checkout;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.RunContents;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.reducer.RunReducer;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.FacetValues;
import dev.runboard.wire.ListCounts;
import dev.runboard.wire.RunFacets;
import dev.runboard.wire.RunPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryRoutesTest {
    @TempDir
    Path home;

    private TestConsole console;

    @BeforeEach
    void start() {
        console = TestConsole.open(
                home,
                Scenario.of("Pay", "card", s -> s.then("it is taken", t -> t.check("sum", 1, 1)))
                        .withVariants("eu", "us"),
                Scenario.of("Pay", "cash", s -> s.then("it is taken", t -> t.check("sum", 1, 1))));
    }

    @AfterEach
    void stop() {
        console.close();
    }

    private RunPage page(String query) {
        return console.get("/api/runs?" + query, RunPage.class);
    }

    private List<String> ids(String query) {
        return page(query).runs().stream().map(RunSummary::id).toList();
    }

    private Map<String, FacetValues> facets() {
        return console.get("/api/run-facets", RunFacets.class).facets();
    }

    private Remote open(String id, String commit) {
        console.clock.advance(Duration.ofSeconds(1));
        return new Remote(console, id, "p")
                .send(new RunEvent.RunOpened(
                        "ledger",
                        null,
                        null,
                        false,
                        new Checkout("acme/ledger", null, "main", commit),
                        null,
                        false,
                        false));
    }

    private Remote fail(String id, FailureKind kind, String type) {
        Failure failure = new Failure(kind, "it broke", type, null, null, null, null, null, null);
        return open(id, null)
                .plan()
                .send(new AttemptFinished(1, AttemptStatus.FAILED, failure, null, false), new RunEvent.RunSealed());
    }

    @Test
    void aScenarioIsFoundInEveryRunThatHadItAlsoWhereThatWasNeverStoredOrIsDamaged() throws IOException {
        String all = console.awaitEnd(console.start("Pay/card", "Pay/cash")).id();
        console.clock.advance(Duration.ofSeconds(1));
        String cash = console.awaitEnd(console.start("Pay/cash")).id();
        console.close();
        Path contents = home.resolve("shop/runs/" + all + ".contents.json");
        Files.delete(contents);
        Files.writeString(home.resolve("shop/runs/" + cash + ".contents.json"), "{\"tests\":1}");
        start();

        assertThat(ids("scenario=Pay/cash")).containsExactly(cash, all);
        assertThat(ids("variant=us")).containsExactly(all);
        assertThat(ids("scenario=Pay/card&variant=us")).containsExactly(all);
        assertThat(ids("scenario=Pay/cash&variant=us")).isEmpty();
        assertThat(facets().get("scenario").values()).containsExactly("Pay/card", "Pay/cash");
        assertThat(facets().get("variant").values()).containsExactly("eu", "us");
        assertThat(contents).exists();
    }

    @Test
    void aSearchReadsTheScenariosAndVariantsThatARunOfTheCatalogHadAlsoAfterARestart() {
        String all = console.awaitEnd(console.start("Pay/card", "Pay/cash")).id();
        console.clock.advance(Duration.ofSeconds(1));
        String cash = console.awaitEnd(console.start("Pay/cash")).id();
        console.close();
        start();

        assertThat(ids("q=pay")).containsExactly(cash, all);
        assertThat(ids("q=Pay/CARD")).containsExactly(all);
        assertThat(ids("q=cash+us")).containsExactly(all);
        assertThat(ids("q=refund")).isEmpty();
    }

    @Test
    void aRunFromElsewhereIsFoundByATestHoweverLargeItIs() {
        Remote run = open("big", null).plan();
        assertThat(ids("scenario=p1")).containsExactly("big");

        run.send(IntStream.rangeClosed(2, RunContents.MOST_TESTS + 1)
                .mapToObj(test -> new TestDeclared(
                        test, "t" + test, List.of(), "t", null, List.of(), test == 7 ? "eu" : null, null))
                .toArray(RunEvent[]::new));
        assertFindsTheLargeRun();

        run.send(IntStream.rangeClosed(1, RunContents.MOST_TESTS + 1)
                        .mapToObj(test -> new AttemptFinished(test, AttemptStatus.PASSED, null, null, false))
                        .toArray(RunEvent[]::new))
                .send(new RunEvent.RunSealed());
        assertThat(console.summary("big").status()).isEqualTo(RunStatus.PASSED);
        assertFindsTheLargeRun();
    }

    private void assertFindsTheLargeRun() {
        assertThat(List.of("scenario=p1", "scenario=t501", "variant=eu", "scenario=t7&variant=eu"))
                .allSatisfy(query -> assertThat(ids(query)).containsExactly("big"));
        assertThat(List.of("scenario=t502", "variant=us", "scenario=t8&variant=eu"))
                .allSatisfy(query -> assertThat(ids(query)).isEmpty());
    }

    @Test
    void whatEndedBadlyWaitsForAReviewUnlessItWasCancelledWithNoFailure() {
        RunEvent fault = new RunEvent.FaultRaised(1, "set-up", Failure.of(FailureKind.ERROR, "no database"));
        RunEvent seal = new RunEvent.RunSealed();
        open("passed", null).pass().send(seal);
        open("live", null).send(fault);
        open("inconclusive", null).send(seal);
        open("failed", null).send(fault, seal);
        assertThat(ids("list=unreviewed")).containsExactly("failed", "inconclusive");

        RunEvent cancel = new RunEvent.CancelRequested("enough");
        assertThat(Worklist.UNREVIEWED.has(reduced(cancel, seal))).isFalse();
        assertThat(Worklist.UNREVIEWED.has(reduced(fault, cancel, seal))).isTrue();
    }

    private static RunSummary reduced(RunEvent... events) {
        RunReducer run = RunReducer.outline("r");
        for (int n = 1; n <= events.length; n++) {
            run.apply(new Envelope(n, "p", n, n, events[n - 1]));
        }
        return run.summary();
    }

    @Test
    void theCurrentVersionSaysWhatItHidesAndStepsAsideForAnExactOne() {
        open("old", "aaa");
        open("new", "bbb");
        open("unknown", null);

        assertThat(ids("")).containsExactly("unknown", "new", "old");
        assertThat(ids("current=true")).containsExactly("unknown", "new");
        assertThat(page("current=true").hidden()).isEqualTo(1);
        assertThat(ids("current=true&version=aaa")).containsExactly("old");
        assertThat(page("current=true&version=aaa").hidden()).isNull();
    }

    @Test
    void theFilterBarIsOfferedTheLatestValuesAndAnOlderOneStillFilters() {
        IntStream.rangeClosed(0, Answers.MOST_VALUES).forEach(n -> open("r" + n, "c" + n));

        FacetValues versions = facets().get("version");
        assertThat(versions.values())
                .hasSize(Answers.MOST_VALUES)
                .startsWith("c100", "c99")
                .doesNotContain("c0");
        assertThat(versions.more()).isEqualTo(1);
        assertThat(ids("version=c0")).containsExactly("r0");
    }

    @Test
    void eachFailureHasItsKindAfterARestart() {
        fail("check", FailureKind.ASSERTION, null);
        fail("thrown", FailureKind.ERROR, "java.lang.NullPointerException");
        fail("slow", FailureKind.ERROR, "java.util.concurrent.TimeoutException");
        fail("refused", FailureKind.ERROR, "java.net.ConnectException");
        open("lost", null).send(new RunEvent.LaneOpened("fork")).pass().send(new RunEvent.RunSealed());
        open("fine", null).pass().send(new RunEvent.RunSealed());
        open("orphan", null).pass();
        console.close();
        start();

        assertThat(page("list=failures&order=asc").runs())
                .extracting(
                        run -> run.id() + " " + Choices.nameOf(run.standing().failureKind()))
                .containsExactly(
                        "check assertion",
                        "thrown assertion",
                        "slow timeout",
                        "refused infrastructure",
                        "lost infrastructure",
                        "orphan infrastructure");
        assertThat(page("").lists()).isEqualTo(new ListCounts(7, 6, 6, 1));
    }

    @Test
    void aPagePastTheEndAndAValueThatNoRunHasAreExplained() {
        IntStream.range(0, 4).forEach(n -> open("r" + n, null));

        RunPage past = page("offset=4&limit=2");
        assertThat(past.runs()).isEmpty();
        assertThat(past.lastOffset()).isEqualTo(2);
        assertThat(past.note()).isEqualTo("Offset 4 is past the end: 4 runs match. The last page is at offset 2.");
        assertThat(page("offset=3").note()).isNull();
        assertThat(page("suite=ledger&branch=mian").note()).startsWith("No stored run has the branch \"mian\".");
        assertThat(page("suite=ledger&status=passed").note()).isNull();
    }

    @Test
    void anUnknownChoiceIsRefusedWithThoseThatExist() {
        Map.of(
                        "sort=name", "There is no sort \"name\". Use time, duration, suite, status, failures.",
                        "order=up", "Use asc, desc.",
                        "list=mine", "Use runs, failures, unreviewed, unpublished.",
                        "status=red", "Use live, queued",
                        "current=maybe", "Use true or false.",
                        "limit=501", "from 0 to 500")
                .forEach((query, remedy) -> assertThat(
                                problem(400, console.send(PlainRequest.get("/api/runs?" + query))))
                        .contains(remedy));
    }
}
