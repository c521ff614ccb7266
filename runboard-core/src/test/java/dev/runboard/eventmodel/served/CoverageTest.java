package dev.runboard.eventmodel.served;

import static dev.runboard.eventmodel.view.SliceState.FAILED;
import static dev.runboard.eventmodel.view.SliceState.NOT_RUN;
import static dev.runboard.eventmodel.view.SliceState.PASSED;
import static dev.runboard.eventmodel.view.SliceState.PASSED_ON_RETRY;
import static dev.runboard.eventmodel.view.SliceState.RUNNING;
import static dev.runboard.eventmodel.view.SliceState.UNSPECIFIED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.eventmodel.view.SliceCounts;
import dev.runboard.eventmodel.view.SliceCoverage;
import dev.runboard.eventmodel.view.SliceTouches;
import dev.runboard.eventmodel.view.SlicesOfTest;
import dev.runboard.eventmodel.view.SlicesOfTest.SliceOfTest;
import dev.runboard.eventmodel.view.SpecificationResult;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Checkout;
import dev.runboard.model.RunSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoverageTest {
    private static final Checkout FORK = new Checkout("other/bank", null, null, null);

    private Path home;
    private ModelBoard board;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = folder;
        board = new ModelBoard(home);
    }

    @AfterEach
    void close() {
        board.close();
    }

    @Test
    void aSliceIsAsGoodAsItsWorstSpecification() {
        board.push("design", """
                {'name':'A'},{'name':'B'},{'name':'C','specifications':['m.C#absent']},{'name':'D','specifications':['m.D#absent']},
                {'name':'E','pending':['Some day']},{'name':'F'},{'name':'G','specifications':['m.G#skipped']}""");
        Build build = board.full()
                .declare("m.A#x", "A", "B", "C", "D")
                .passes()
                .declare("m.A#off", "A", "E")
                .finish(AttemptStatus.SKIPPED)
                .declare("m.B#x", "B", "D")
                .fails()
                .passes()
                .declare("m.C#x", "C")
                .fails()
                .declare("m.G#skipped")
                .finish(AttemptStatus.SKIPPED)
                .end();

        assertThat(board.states(build))
                .containsExactly(PASSED, PASSED_ON_RETRY, FAILED, NOT_RUN, UNSPECIFIED, UNSPECIFIED, NOT_RUN);
        assertThat(board.coverage(build.id).counts()).isEqualTo(new SliceCounts(7, 1, 1, 1, 0, 2, 2, 2));
    }

    @Test
    void everyRowAndEveryTestOfOneIdentityCounts() {
        board.push("design", "{'name':'Rows','specifications':['m.A#x']},{'name':'Twins','specifications':['m.B#x']}");
        Build build = board.full()
                .declare("m.A#x[1]")
                .passes()
                .declare("m.A#x[2][1]")
                .fails()
                .declare("m.A#xy")
                .fails()
                .declare("m.B#x")
                .fails()
                .declare("m.B#x")
                .passes()
                .end();

        assertThat(board.states(build)).containsExactly(FAILED, FAILED);
        assertThat(board.coverage(build.id).slices())
                .allMatch(slice -> slice.specifications().size() == 2);
    }

    @Test
    void aSliceListsOnlySoManyAndKeepsThoseThatFailed() {
        board.push("design", "{'name':'Rows','specifications':['m.A#x']}");
        Build build = board.full();
        for (int row = 1; row <= 2_004; row++) {
            build.declare("m.A#x[" + row + "]").finish(row == 2_004 ? AttemptStatus.FAILED : AttemptStatus.PASSED);
        }
        SliceCoverage slice = board.coverage(build.end().id).slices().get(0);

        assertThat(slice.state()).isEqualTo(FAILED);
        assertThat(slice.omitted()).isEqualTo(4);
        assertThat(slice.specifications())
                .hasSize(2_000)
                .last()
                .matches(last -> last.name().equals("x[2004]"));
    }

    @Test
    void oneRowAloneDoesNotProveASlice() {
        board.push("design", "{'name':'Rows','specifications':['m.A#x']}");
        board.full()
                .declare("m.A#x[1]", "Rows")
                .passes()
                .declare("m.A#x[2]", "Rows")
                .fails()
                .end();

        assertThat(board.states(
                        board.partial().declare("m.A#x[1]", "Rows").passes().end()))
                .containsExactly(NOT_RUN);
        assertThat(board.specifications()).containsExactly("m.A#x[1]", "m.A#x[2]");
    }

    @Test
    void aClassOrAParameterizedTestThatFailsAsAWholeFailsItsSlices() {
        board.push(
                "design",
                "{'name':'No rows'},{'name':'Rows','specifications':['m.B#x']},{'name':'Class','specifications':['m.C#x']},{'name':'Fine'}");
        Build build = board.full()
                .declare("m.A#x", "No rows", "Fine")
                .passes()
                .fault("m.A#rows", "no-rows")
                .declare("m.B#x[1]")
                .passes()
                .fault("m.B#x")
                .declare("m.C#x")
                .passes()
                .fault("m.C")
                .end();
        board.restart();

        assertThat(board.states(build)).containsExactly(FAILED, FAILED, FAILED, PASSED);
        assertThat(board.coverage(build.id).slices().get(0).specifications())
                .extracting(SpecificationResult::identity, SpecificationResult::message)
                .containsExactly(tuple("m.A#x", null), tuple("m.A#rows", "No data"));
    }

    @Test
    void aFailureCountsForItsRunThoughALaterBuildLacksTheTest() {
        board.push("design", "{'name':'Open'}");
        Build branch = board.full()
                .declare("m.A#x", "Open")
                .passes()
                .declare("m.A#new", "Open")
                .fails()
                .end();
        Build main = board.full().declare("m.A#x", "Open").passes().end();

        assertThat(board.specifications()).containsExactly("m.A#x");
        assertThat(board.states(main)).containsExactly(PASSED);
        assertThat(board.states(branch)).containsExactly(FAILED);
    }

    @Test
    void anotherSuitesLatestResultOfTheSameCommitFillsTheGapsOfASlice() {
        board.push("design", "{'name':'Both'},{'name':'Theirs'}");
        endToEnd("old").passes().end();
        Build unit = board.build("mvn test", false, at("abc"))
                .declare("m.A#x", "Both")
                .passes()
                .end();
        assertThat(board.states(unit)).containsExactly(NOT_RUN, NOT_RUN);

        Build passed = endToEnd("abc").passes().end();
        assertThat(board.states(unit)).containsExactly(PASSED, NOT_RUN);
        assertThat(board.states(passed)).containsExactly(PASSED, PASSED);
        assertThat(board.coverage(unit.id).slices().get(0).specifications())
                .extracting(SpecificationResult::run)
                .containsExactly(null, passed.id);

        endToEnd("abc").fails().end();
        assertThat(board.states(unit)).containsExactly(FAILED, NOT_RUN);
    }

    private static Checkout at(String commit) {
        return new Checkout("acme/bank", null, "main", commit);
    }

    private Build endToEnd(String commit) {
        return board.build("e2e", "mvn test", false, at(commit)).declare("e.E#x", "Both", "Theirs");
    }

    @Test
    void aLiveRunColoursItsSlicesAsItGoes() {
        board.push("design", "{'name':'Named','specifications':['m.B#x']}");
        Build build = board.full().declare("m.A#x", "Bound").send();
        assertThat(board.states(build)).containsExactly(NOT_RUN, RUNNING);
        assertThat(board.states(build.passes()
                        .declare("m.A#off", "Bound")
                        .finish(AttemptStatus.SKIPPED)
                        .declare("m.B#x")
                        .start()
                        .send()))
                .containsExactly(RUNNING, PASSED);
        assertThat(board.states(build.finish(AttemptStatus.PASSED).send())).containsExactly(PASSED, PASSED);
        assertThat(board.states(build.declare("m.B#x").end())).containsExactly(NOT_RUN, PASSED);
    }

    @Test
    void aLargeLiveRunIsTakenInByTenthsAndInFullAtItsEnd() {
        board.push("design", "{'name':'Open'}");
        Build build = board.full();
        IntStream.range(0, 1_000).forEach(n -> build.declare("m.A#t" + n, "Open"));
        build.send();
        assertThat(board.specifications()).hasSize(1_000);

        build.declare("m.A#late", "Open").send();
        assertThat(board.specifications()).hasSize(1_000);

        build.end();
        assertThat(board.specifications()).hasSize(1_001);
    }

    @Test
    void aRunOfAnotherRepositoryProvesNothingAndIsNotChosen() {
        board.push("design", "{'name':'Open','specifications':['m.A#x']}");
        Build fork =
                board.build("mvn test", false, FORK).declare("m.A#x").passes().end();

        assertThat(board.states(fork)).containsExactly(NOT_RUN);
        assertThat(board.coverage("").run()).isNull();
        assertThat(board.console
                        .get("/api/runs/" + fork.id + "/slices?test=2", SlicesOfTest.class)
                        .slices())
                .isEmpty();
    }

    @Test
    void theNewestRunWithASpecificationIsChosenOrElseTheNewestOfTheRepository() {
        board.push("design", "{'name':'Open','specifications':['m.A#x']}");
        Build first = board.partial().declare("m.Z#x").passes().end();
        assertThat(board.coverage("").run().id()).isEqualTo(first.id);

        Build proving = board.partial().declare("m.A#x").passes().end();
        Build last = board.partial().declare("m.Z#x").passes().end();

        assertThat(board.coverage("").run().id()).isEqualTo(proving.id);
        assertThat(board.coverage("").runs()).extracting(RunSummary::id).containsExactly(last.id, proving.id, first.id);
    }

    @Test
    void aTestLeadsBackToItsSlices() {
        board.push("design", "{'name':'Named','specifications':['m.A#x']}");
        Build build = board.full().declare("m.A#x[1]", "Bound").passes().end();

        assertThat(board.console
                        .get("/api/runs/" + build.id + "/slices?test=2", SlicesOfTest.class)
                        .slices())
                .containsExactly(
                        new SliceOfTest("Bank", "Named", "m.A#x"), new SliceOfTest("Bank", "Bound", "m.A#x[1]"));
        TestConsole.problem(404, board.console.send(PlainRequest.get("/api/runs/" + build.id + "/slices?test=99")));
    }

    @Test
    void aLargeStoredRunIsJudgedWithoutReadingItsWholeLog() throws IOException {
        Build build = board.full().declare("m.First#x").passes();
        IntStream.range(0, 600).forEach(n -> build.declare("m.Many#t" + n).passes());
        build.declare("m.A#x", "Open").passes("Opened").end();
        board.close();
        // Whoever loads the log meets this line, and raises a notice.
        Path log = home.resolve("shop/runs/" + build.id + ".ndjson");
        Files.writeString(log, Files.readString(log).replaceFirst("\"attemptStarted\"", "\"attemptStarte!\""));
        board.restart();

        assertThat(board.states(build)).containsExactly(PASSED);
        assertThat(board.console
                        .get("/api/event-model/touches?slice=Open", SliceTouches.class)
                        .tests()
                        .get(0)
                        .types())
                .hasSize(1);
        long test =
                board.coverage(build.id).slices().get(0).specifications().get(0).test();
        assertThat(board.console
                        .get("/api/runs/" + build.id + "/slices?test=" + test, SlicesOfTest.class)
                        .slices())
                .hasSize(1);
        assertThat(board.board().notices()).isEmpty();
        board.console.send(PlainRequest.get("/api/runs/" + build.id + "/events"));
        assertThat(board.board().notices()).hasSize(1);
    }
}
