package dev.runboard.system.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.json.Json;
import dev.runboard.model.Attachment;
import dev.runboard.model.Attempt;
import dev.runboard.model.Counts;
import dev.runboard.model.Lane;
import dev.runboard.model.LogLine;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.model.TestGroup;
import dev.runboard.wire.RunnerState;
import dev.runboard.wire.StartedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One {@code mvn -T2}, over modules that between them use Surefire and Failsafe, three engines, and JUnit 5.9 to 6. */
class ReactorIT {
    private static final String TILL = "com.acme.till.TillTest";

    private static StandaloneBoard board;
    private static MavenBuild build;
    private static Path project;
    private static RunSummary run;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        board = new StandaloneBoard(folder.resolve("home"));
        project = MavenBuild.copyOfSample(folder);
        build = new MavenBuild(
                project,
                folder.resolve("home"),
                "-T2",
                "test",
                "failsafe:integration-test",
                "-Dmaven.test.failure.ignore",
                "-Drunboard.tag=reactor",
                "-Ddatabase=not-for-the-board");
        assertThat(build.awaitExit()).as(build.out()).isZero();
        run = board.awaitVerdict("reactor");
    }

    @AfterAll
    static void stop() {
        if (build != null) {
            build.close();
        }
        board.close();
    }

    @Test
    void theWholeExecutionIsOneRunGroupedByModule() {
        assertThat(run)
                .extracting(RunSummary::suite, RunSummary::status, RunSummary::partial, RunSummary::lostEvents)
                .containsExactly("shop", RunStatus.FAILED, false, 0L);
        assertThat(board.outline(run, TestGroup.class))
                .filteredOn(group -> group.parent() == null)
                .extracting(TestGroup::name)
                .containsExactlyInAnyOrder("shop-till", "shop-legacy", "shop-features");
    }

    @Test
    void eachJvmThatRanTestsIsALaneAndMavensOwnDiscoveryIsNone() {
        assertThat(board.outline(run, Lane.class))
                .allMatch(lane -> lane.closedAt() != null && lane.lost() == null && lane.peakMemory() > 0)
                .extracting(lane -> lane.name().replaceAll(" · pid.*| \\d+", ""))
                .containsExactlyInAnyOrder(
                        "shop-till · fork",
                        "shop-till · fork",
                        "shop-till · fork",
                        "shop-legacy · fork",
                        "shop-features · fork");
    }

    @Test
    void aNestedBuildDoesNotJoinItsParentsRun() {
        assertThat(run.id()).startsWith("maven-");
    }

    @Test
    void theCommandIsToldWithoutValues() {
        assertThat(run.origin().via()).isEqualTo("maven");
        assertThat(run.origin().label()).contains("-T2 test failsafe:integration-test", "-Ddatabase");
        assertThat(board.api.get("/api/runs/" + run.id() + "/events").body())
                .contains("laneOpened")
                .doesNotContain("not-for-the-board");
    }

    @Test
    void everyEngineGivesItsTestsTheirIdentitiesAndRerunsAreAttempts() {
        assertThat(board.outline(run, TestCase.class))
                .extracting(TestCase::identity, TestCase::outcome, TestCase::attempts)
                .containsExactlyInAnyOrder(
                        tuple(TILL + "#adds", Outcome.FAILED, 2),
                        tuple(TILL + "#takes[1]", Outcome.PASSED, 1),
                        tuple(TILL + "#takes[2]", Outcome.PASSED_ON_RETRY, 2),
                        tuple(TILL + "#refunds", Outcome.SKIPPED, 1),
                        tuple("com.acme.till.DrawerTest#opens", Outcome.PASSED, 1),
                        tuple("com.acme.till.CheckoutIT#sells", Outcome.PASSED, 1),
                        tuple("com.acme.legacy.LedgerTest#books[0]", Outcome.PASSED, 1),
                        tuple("com.acme.legacy.LedgerTest#books[1]", Outcome.FAILED, 2),
                        tuple("com.acme.legacy.LedgerTest#closes[0]", Outcome.SKIPPED, 1),
                        tuple("com.acme.legacy.LedgerTest#closes[1]", Outcome.SKIPPED, 1),
                        tuple("com.acme.features.MenuTest#isPrinted", Outcome.PASSED, 1),
                        tuple("Prices/Two coffees", Outcome.PASSED, 1),
                        tuple("Prices/A discount", Outcome.FAILED, 2));
    }

    @Test
    void aSetUpThatPassesOnItsRerunLeavesNoFault() throws IOException {
        assertThat(build.out()).contains("jammed");
        assertThat(board.api.get("/api/runs/" + run.id() + "/events").body()).contains("faultRaised");
        assertThat(run.faults()).isZero();
    }

    @Test
    void theCountsAreSurefiresExceptThatAFlakySetUpIsNoFlakyTest() throws IOException {
        Counts own = run.counts();
        Counts withFlakySetUp = new Counts(
                own.total(),
                own.passed() - 1,
                own.passedOnRetry() + 1,
                own.failed(),
                own.skipped(),
                own.running(),
                own.noResult());

        assertThat(withFlakySetUp).as(build.out()).isEqualTo(build.surefireCounts());
    }

    @Test
    void aLaterBuildInsideOneModuleWithNoForkIsAPartialRunOfTheSameSuite() throws IOException {
        try (MavenBuild later = new MavenBuild(
                project.resolve("legacy"),
                project.resolveSibling("home"),
                "surefire:test",
                "-DforkCount=0",
                MavenBuild.withExtension(),
                "-Drunboard.tag=later")) {
            later.awaitExit();
            RunSummary own = board.awaitVerdict("later");

            assertThat(own)
                    .extracting(RunSummary::suite, RunSummary::partial, RunSummary::lanes, RunSummary::counts)
                    .containsExactly("shop", true, 1, later.surefireCounts());
            assertThat(board.test(own, "com.acme.legacy.LedgerTest#books[1]").attempts())
                    .isEqualTo(2);
            assertThat(board.outline(own, Lane.class)).allMatch(lane -> lane.closedAt() != null);
            assertThat(board.api.get("/api/runs/" + own.id() + "/events").body())
                    .contains("buildEnded", "\"failed\":true");
            assertThat(own.faults()).as("failed tests are told once").isZero();
            assertThat(later.err()).doesNotContain("Runboard", "Exception");
        }
    }

    @Test
    void aResidentRunnerGivesTheSameSuiteAndTheSameTestsInTheSamePlaces() throws IOException {
        try (ResidentRunner runner = new ResidentRunner(project, project.resolveSibling("home"))) {
            String request = "{\"all\":true,\"mode\":\"warm\",\"runner\":\""
                    + runner.awaitOn(board, RunnerState.READY).id() + "\"}";
            String answer = board.api.send("POST", "/api/runs", request).body();
            RunSummary own = board.api.awaitEnd(
                    Json.read(answer.getBytes(UTF_8), StartedRun.class).id());

            assertThat(own)
                    .extracting(RunSummary::suite, RunSummary::checkout, RunSummary::partial, RunSummary::faults)
                    .containsExactly(run.suite(), run.checkout(), false, 0);
            assertThat(resultsOf(own))
                    .containsExactlyInAnyOrderElementsOf(resultsOf(run).stream()
                            .filter(result -> !result.contains("CheckoutIT"))
                            .toList());
        }
    }

    private static List<String> resultsOf(RunSummary summary) {
        Map<Long, String> places = new HashMap<>();
        board.outline(summary, TestGroup.class)
                .forEach(group -> places.put(group.id(), places.getOrDefault(group.parent(), "") + "/" + group.name()));
        return board.outline(summary, TestCase.class).stream()
                .map(test ->
                        places.get(test.group()) + " " + test.identity() + " " + test.outcome() + " " + test.attempts())
                .toList();
    }

    @Test
    void failuresOfEveryEngineHaveBothSidesAndTheirLine() {
        assertThat(Stream.of(TILL + "#adds", "com.acme.legacy.LedgerTest#books[1]", "Prices/A discount")
                        .map(test ->
                                board.detail(run, test, Attempt.class).get(0).failure()))
                .extracting(
                        failure -> failure.expected().asText(),
                        failure -> failure.actual().asText(),
                        failure -> failure.source().file())
                .containsExactly(
                        tuple("12", "11", "com/acme/till/TillTest.java"),
                        tuple("debit", "credit", "com/acme/legacy/LedgerTest.java"),
                        tuple("25", "30", "com/acme/features/Steps.java"));
    }

    @Test
    void outputReachesBothTheBoardAndSurefiresReportAndNothingElseIsPrinted() throws IOException {
        assertThat(board.detail(run, "com.acme.till.CheckoutIT#sells", LogLine.class))
                .extracting(LogLine::text)
                .containsExactly("2 coffees", "low on paper");
        assertThat(Files.readString(project.resolve("till/target/failsafe-reports/TEST-com.acme.till.CheckoutIT.xml")))
                .containsPattern(
                        "name=\"sells\"[^>]*>\\s*<system-out><!\\[CDATA\\[2 coffees\n]]></system-out>\\s*<system-err><!\\[CDATA\\[low on paper\n]]>");
        assertThat(build.out() + build.err()).doesNotContain("Runboard", "Corrupted channel");
    }

    @Test
    void aFileFromJUnit6IsAttached() {
        Attachment menu = board.detail(run, "com.acme.features.MenuTest#isPrinted", Attachment.class)
                .get(0);

        assertThat(board.api
                        .get("/api/runs/" + run.id() + "/attachments/" + menu.file())
                        .body())
                .isEqualTo("coffee");
    }
}
