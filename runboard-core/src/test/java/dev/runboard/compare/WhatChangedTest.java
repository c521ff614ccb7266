package dev.runboard.compare;

import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.RunEvent.ModuleJoined;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.scenario.Scenario;
import dev.runboard.triage.TestKey;
import dev.runboard.wire.ComparedPage;
import dev.runboard.wire.ComparedTest;
import dev.runboard.wire.FailureCause;
import dev.runboard.wire.RunComparison;
import dev.runboard.wire.Section;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WhatChangedTest {
    @TempDir
    Path home;

    private TestConsole console;

    @BeforeEach
    void open() {
        console = TestConsole.open(home);
    }

    @AfterEach
    void close() {
        console.close();
    }

    private RunComparison compare(String query) {
        return console.get("/api/compare?" + query, RunComparison.class);
    }

    /** The lists that are not empty, as "fixed: a b". */
    private List<String> lists(String query) {
        return compare(query).sections().stream()
                .filter(page -> page.total() > 0)
                .map(page -> page.section().key() + ": "
                        + page.tests().stream().map(ComparedTest::identity).collect(Collectors.joining(" ")))
                .toList();
    }

    private String refusal(int status, String target) {
        return problem(status, console.send(PlainRequest.get("/api/compare" + target)));
    }

    @Test
    void theBaseIsThePreviousRunOfTheSuiteBranchAndEnvironmentEvenIfEjected() {
        new Script().passes("a").fails("b", "broke").to(console, "base");
        new Script().with(run -> run.branch = "topic").passes("b").to(console, "branch");
        new Script().with(run -> run.environment = "staging").passes("b").to(console, "place");
        new Script().with(run -> run.suite = "till").passes("b").to(console, "suite");
        new Script().passes("b").leaveOpen(console, "live");
        new Script().fails("a", "broke").passes("b").to(console, "head");
        new Script().passes("a").to(console, "later");
        console.post("/api/runs/base/eject", "{}");

        assertThat(compare("head=head").base())
                .extracting(RunSummary::id, RunSummary::ejected)
                .containsExactly("base", true);
        assertThat(compare("head=head").notes()).isEmpty();
        assertThat(lists("head=head")).containsExactly("newlyFailing: a", "fixed: b");
    }

    @ParameterizedTest
    @EnumSource(names = {"NO_RESULT", "SKIPPED"})
    void aParameterizedTestThatDidNotRunIsNeitherAddedNorRemovedAndNorAreItsRows(Outcome standIn) {
        new Script().passes("a", "T#m(int[])[1]", "T#m(int[])[2][1]").to(console, "rows");
        new Script().passes("a").test("T#m(int[])", standIn).to(console, "none");
        new Script()
                .passes("a", "T#m(int[])[1]")
                .fails("T#m(int[])[2][1]", "broke")
                .to(console, "again");

        assertThat(lists("head=none")).containsExactly("notRun: T#m(int[])[1] T#m(int[])[2][1]");
        assertThat(lists("head=again")).containsExactly("newlyFailing: T#m(int[])[2][1]");
    }

    @Test
    void theRowsThatAFailedRunNeverReachedAreNotRemoved() {
        new Script().passes("a", "T#m[1]").to(console, "rows");
        new Script().fails("a", "broke").test("T#m", Outcome.NO_RESULT).to(console, "none");

        assertThat(lists("head=none")).containsExactly("newlyFailing: a", "notRun: T#m[1]");
    }

    @Test
    void aTestThatRanAndNowHasRowsWasReplacedByThem() {
        new Script().passes("T#m").to(console, "plain");
        new Script().passes("T#m[1]").to(console, "rows");

        assertThat(lists("head=rows")).containsExactly("added: T#m[1]", "removed: T#m");
    }

    @Test
    void aCatalogRunIsNeverComparedWithABuildsRunOfTheSameName() {
        console.close();
        console = TestConsole.open(home, Scenario.of("Cart", "adds", s -> s.act("nothing", t -> {})));
        new Script().with(run -> run.environment = "default").passes("a").to(console, "build");
        String first = console.start("Cart/adds");
        console.awaitEnd(first);
        console.clock.advance(Duration.ofSeconds(1));
        String second = console.start("Cart/adds");
        console.awaitEnd(second);

        assertThat(compare("head=" + first).base()).isNull();
        assertThat(compare("head=" + first).otherBranch()).isNull();
        assertThat(compare("head=" + second).base().id()).isEqualTo(first);
    }

    @Test
    void aBranchsFirstRunSaysSoAndOffersAnotherBranch() {
        new Script().passes("a").to(console, "main");
        new Script().with(run -> run.branch = "topic").fails("a", "broke").to(console, "head");

        assertThat(compare("head=head").base()).isNull();
        assertThat(compare("head=head").otherBranch().id()).isEqualTo("main");
        assertThat(compare("head=head").notes())
                .singleElement()
                .asString()
                .contains("first stored run of shop on topic");
        assertThat(lists("head=head")).containsExactly("noEarlierResult: a");
    }

    @Test
    void whatPartialAndOrphanedRunsLeftOutIsLookedUpFurtherBack() {
        new Script()
                .fails("old", "broke")
                .fails("mended", "broke")
                .passes("fresh", "rerun", "deleted")
                .to(console, "full");
        new Script().passes("rerun").test("old", Outcome.NO_RESULT).leaveOpen(console, "orphan");
        console.close();
        console = TestConsole.open(home);
        console.clock.advance(Duration.ofMinutes(1));
        assertThat(console.summary("orphan").status()).isEqualTo(RunStatus.ORPHANED);
        new Script().with(run -> run.partial = true).fails("rerun", "broke").to(console, "few");
        new Script()
                .fails("old", "broke")
                .passes("mended", "rerun")
                .fails("fresh", "broke")
                .fails("born", "broke")
                .to(console, "head");

        assertThat(lists("head=head"))
                .containsExactly(
                        "newlyFailing: fresh born",
                        "stillFailing: old",
                        "fixed: mended rerun",
                        "added: born",
                        "removed: deleted");
        assertThat(compare("head=head").lookedBack()).containsExactly("full");
        assertThat(compare("head=head").notes())
                .singleElement()
                .asString()
                .contains("only some of the suite", "4 results");
        assertThat(lists("base=few&head=head")).containsExactly("noEarlierResult: old fresh born", "fixed: rerun");
    }

    @Test
    void lookingBackIsBounded() {
        new Script().passes("a").to(console, "full");
        for (int i = 0; i < Lineage.MOST_RUNS; i++) {
            new Script().with(run -> run.partial = true).passes("b").to(console, "few" + i);
        }
        new Script().fails("a", "broke").to(console, "head");

        assertThat(lists("head=head")).contains("noEarlierResult: a");
        assertThat(compare("head=head").notes()).anyMatch(note -> note.contains("no result in the 50 runs"));
    }

    @Test
    void aModuleThatABuildNeverReachedIsNotRemovedOrAddedButAClassThatItLacksIs() {
        Supplier<Script> maven = () -> new Script().with(run -> run.via = "maven");
        maven.get()
                .inModule("core", run -> run.passes("a", "b"))
                .inModule("web", run -> run.passes("c").fails("d", "broke"))
                .to(console, "whole");
        maven.get().inModule("core", run -> run.fails("a", "broke")).to(console, "stopped");
        maven.get().inModule("core", run -> run.passes("a")).to(console, "uncompiled");
        maven.get()
                .inModule("core", run -> run.passes("a"))
                .inModule("web", run -> run.fails("c", "broke").fails("d", "broke"))
                .to(console, "again");
        for (String onlyClass : List.of("Cart", "Till")) {
            maven.get()
                    .with(run -> run.suite = "single")
                    .with(run -> run.module = onlyClass)
                    .fails(onlyClass + "#adds", "broke")
                    .to(console, onlyClass);
        }

        assertThat(lists("head=stopped"))
                .containsExactly("newlyFailing: a", "unverified: d", "removed: b", "notRun: c d");
        assertThat(lists("base=whole&head=uncompiled")).contains("removed: b", "notRun: c d");
        assertThat(lists("head=again")).containsExactly("newlyFailing: c", "stillFailing: d");
        assertThat(lists("head=Till")).contains("newlyFailing: Till#adds", "removed: Cart#adds");
    }

    @Test
    void anImportOfOldResultsTakesItsPlaceByWhenItRan() {
        new Script().passes("a").to(console, "base");
        new Script()
                .with(run -> run.age = Duration.ofDays(30))
                .fails("a", "broke")
                .to(console, "old");
        new Script().fails("a", "broke").to(console, "head");

        assertThat(lists("head=head")).containsExactly("newlyFailing: a");
        assertThat(compare("head=old").base()).isNull();
        assertThat(lists("head=base")).containsExactly("fixed: a");
    }

    @Test
    void aSkipInBetweenDoesNotMakeAnOldFailureNew() {
        new Script()
                .fails("old", "broke")
                .fails("mended", "broke")
                .passes("fresh")
                .to(console, "red");
        Script skips = new Script();
        List.of("old", "mended", "fresh", "born").forEach(test -> skips.test(test, Outcome.SKIPPED));
        skips.to(console, "skips");
        new Script()
                .fails("old", "broke")
                .passes("mended")
                .fails("fresh", "broke")
                .fails("born", "broke")
                .to(console, "head");

        assertThat(lists("head=head"))
                .containsExactly("newlyFailing: fresh born", "stillFailing: old", "fixed: mended");
    }

    @Test
    void aRunsFirstFailureIsToldWithoutTerminalColours() {
        new Script().fails("a", "\u001b[31mbroke\u001b[0m").to(console, "head");

        assertThat(compare("head=head").head().firstFailure()).isEqualTo("a: broke");
    }

    @Test
    void runsOnADetachedHeadSayThatTheyMayBeUnrelated() {
        for (String commit : List.of("c1", "c2")) {
            new Script()
                    .with(run -> run.branch = null)
                    .with(run -> run.commit = commit)
                    .passes("a")
                    .to(console, commit);
        }

        assertThat(compare("head=c2").notes()).singleElement().asString().contains("detached HEAD");
    }

    @Test
    void aFaultIsFixedOnlyOnceItsClassHasRun() {
        new Script()
                .passes("shop.Db#reads", "shop.Db#rows[1]", "shop.Cart#adds")
                .to(console, "green");
        Script broken = new Script()
                .fault("shop.Db")
                .test("shop.Db#reads", Outcome.NO_RESULT)
                .passes("shop.Cart#adds");
        broken.to(console, "red");
        new Script()
                .fault("shop.Db")
                .test("shop.Db#reads", Outcome.NO_RESULT)
                .passes("shop.Cart#adds")
                .to(console, "still");
        new Script().with(run -> run.partial = true).passes("shop.Cart#adds").to(console, "other");
        new Script()
                .passes("shop.Db#reads", "shop.Db#rows[1]", "shop.Cart#adds")
                .to(console, "mended");

        assertThat(lists("head=red")).containsExactly("newlyFailing: shop.Db", "notRun: shop.Db#reads shop.Db#rows[1]");
        assertThat(lists("head=still")).containsExactly("stillFailing: shop.Db");
        assertThat(lists("head=other")).containsExactly("unverified: shop.Db");
        assertThat(lists("head=mended")).containsExactly("fixed: shop.Db");
    }

    @Test
    void aFailedBuildIsNotFixedByOneThatLeftAModuleUnheard() {
        List<String> modules = List.of("core", "web");
        new Script().passes("a").fault("The build failed").to(console, "red");
        new Script().add(new ModuleJoined("core", modules, null)).passes("a").to(console, "short");
        new Script()
                .add(new ModuleJoined("core", modules, null))
                .add(new ModuleJoined("web", modules, null))
                .passes("a")
                .to(console, "whole");

        assertThat(lists("base=red&head=short")).containsExactly("unverified: The build failed");
        assertThat(lists("base=red&head=whole")).containsExactly("fixed: The build failed");
    }

    @Test
    void aFailureWithAnotherErrorIsMarkedButOneWithOtherNumbersIsNot() {
        new Script()
                .fails("a", "timed out after 30 ms")
                .fails("b", "timed out after 30 ms")
                .to(console, "base");
        new Script()
                .fails("a", "timed out after 4100 ms")
                .fails("b", "no such account")
                .to(console, "head");

        List<ComparedTest> tests = console.get("/api/compare/tests?head=head&section=stillFailing", ComparedPage.class)
                .tests();

        assertThat(tests).map(ComparedTest::causeChanged).containsExactly(false, true);
        assertThat(compare("head=head").causeChanged()).isEqualTo(1);
        assertThat(console.get(
                                "/api/compare/tests?head=head&test="
                                        + tests.get(1).head().test(),
                                ComparedPage.class)
                        .tests())
                .containsExactly(tests.get(1));
    }

    @Test
    void largeRunsArePagedFromTheirStoredOutlinesAlone() throws IOException {
        for (String id : List.of("base", "head")) {
            Script run = new Script();
            for (int i = 0; i < 4_200; i++) {
                run.test(
                        new TestKey("t" + i, null, null),
                        id.equals("head") && i % 4 > 0 ? Outcome.FAILED : Outcome.SKIPPED,
                        1,
                        (i % 4 == 1 ? "no row " : "closed port ") + i);
            }
            run.to(console, id);
        }
        console.close();
        for (String id : List.of("base", "head")) {
            Path log = home.resolve("shop/runs/" + id + ".ndjson");
            Files.write(log, new byte[(int) Files.size(log)]);
        }
        console = TestConsole.open(home);

        List<FailureCause> causes = compare("head=head").causes().causes();

        assertThat(causes).map(FailureCause::count).containsExactly(2_100, 1_050);
        assertThat(console.get(
                                "/api/compare/tests?head=head&offset=1049&cause="
                                        + causes.get(1).id(),
                                ComparedPage.class)
                        .tests())
                .map(test -> test.head().message())
                .containsExactly("no row 4197");
        assertThat(console.get("/api/compare/tests?head=head&section=newlyFailing&offset=9999", ComparedPage.class))
                .isEqualTo(new ComparedPage(Section.NEWLY_FAILING, 3_150, List.of()));
    }

    @Test
    void runsThatCannotBeComparedGetAClearAnswer() {
        new Script().passes("a").to(console, "one");
        new Script().passes("a").leaveOpen(console, "live");
        new Script().with(run -> run.suite = "till").passes("b").to(console, "till");
        new Script().with(run -> run.suite = "renamed").passes("a").to(console, "renamed");

        assertThat(refusal(400, "")).contains("\"head\" is missing");
        assertThat(refusal(404, "?base=none&head=one")).contains("There is no run \"none\"");
        assertThat(refusal(409, "?base=one&head=live")).contains("still running");
        assertThat(refusal(400, "?base=one&head=one")).contains("both the base and the head");
        assertThat(refusal(409, "?base=one&head=till")).contains("no test in common");
        assertThat(refusal(400, "/tests?head=one&section=red")).contains("Use newlyFailing, stillFailing");
        assertThat(refusal(404, "/tests?head=one&cause=1")).contains("No failure");
        assertThat(compare("base=renamed&head=one").notes())
                .anyMatch(note -> note.contains("different suites"))
                .anyMatch(note -> note.contains("Swap"));
    }
}
