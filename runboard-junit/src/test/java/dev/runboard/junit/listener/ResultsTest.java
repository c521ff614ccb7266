package dev.runboard.junit.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.runboard.model.Attempt;
import dev.runboard.model.Failure;
import dev.runboard.model.Fault;
import dev.runboard.model.LogLine;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunStatus;
import dev.runboard.model.SourceExcerpt;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.defined.DefinedScenario;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.TestAbortedException;

@SuppressWarnings("DoNotCallSuggester") // some samples exist to throw
class ResultsTest extends WithBoard {
    private static final String HERE = ResultsTest.class.getName();

    @DisplayName("A till")
    static class Till {
        @Test
        @Tag("fast")
        @DisplayName("opens / closes")
        void opens() {}

        @Test
        void adds() {
            assertEquals(12, 5 + 6);
        }

        @ParameterizedTest(name = "a coin")
        @ValueSource(ints = {1, 2})
        void takes(int coin) {
            assertEquals(2, coin);
        }

        @TestFactory
        Stream<DynamicNode> prints() {
            Scenario scenario = Scenario.of("Receipts / 100%", "Are printed", s -> {})
                    .withTags("paper")
                    .withDescription("On paper");
            return Stream.of(
                    dynamicContainer(
                            "receipts", Stream.of(dynamicTest("same", () -> {}), dynamicTest("same", () -> {}))),
                    dynamicTest("a scenario", RunningTests.sourceOf(DefinedScenario.of(scenario)), () -> {}));
        }

        @Nested
        class WhenEmpty {
            @Test
            void refuses() {}
        }
    }

    @Test
    void everyTestHasAStableIdentityAndItsPlaceInTheTree() {
        launches.run(Till.class);

        assertThat(board.outline(TestCase.class))
                .extracting(
                        test -> test.identity().replace(HERE, ""),
                        TestCase::name,
                        test -> String.join(" › ", board.pathOf(test))
                                .replace("runboard-junit › ", "")
                                .replace("dev › runboard › junit › listener", "…"))
                .containsExactlyInAnyOrder(
                        tuple("$Till#opens", "opens / closes", "… › A till"),
                        tuple("$Till#adds", "adds()", "… › A till"),
                        tuple("$Till#takes[1]", "a coin", "… › A till › takes(int)"),
                        tuple("$Till#takes[2]", "a coin", "… › A till › takes(int)"),
                        tuple("$Till#prints[1][1]", "same", "… › A till › prints() › receipts"),
                        tuple("$Till#prints[1][2]", "same", "… › A till › prints() › receipts"),
                        tuple("Receipts / 100%/Are printed", "Are printed", "Receipts / 100%"),
                        tuple("$Till$WhenEmpty#refuses", "refuses()", "… › A till › WhenEmpty"));
        assertThat(board.test("#opens").tags()).containsExactly("fast");
        assertThat(board.test("Are printed"))
                .extracting(TestCase::description, TestCase::tags)
                .containsExactly("On paper", List.of("paper"));
        assertThat(launches.complaints).isEmpty();
    }

    @Test
    void rowsThatShareANameAreNotRetriesOfOneAnother() {
        launches.run(Till.class);

        assertThat(board.test("#takes[1]").outcome()).isEqualTo(Outcome.FAILED);
        assertThat(board.test("#takes[2]").outcome()).isEqualTo(Outcome.PASSED);
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.FAILED);
    }

    @Test
    void aFailureHasExpectedActualAndItsLineOfSource() {
        launches.run(Till.class);

        Failure failure = board.detail("#adds", Attempt.class).get(0).failure();
        assertThat(List.of(failure.expected().asInt(), failure.actual().asInt()))
                .containsExactly(12, 11);
        SourceExcerpt source = board.detail("#adds", SourceExcerpt.class).get(0);
        assertThat(source.lines().get(failure.source().line() - source.firstLine()))
                .contains("assertEquals(12, 5 + 6)");
    }

    @Disabled("closed for repairs")
    static class Closed {
        @Test
        void opens() {}

        @Nested
        class Inner {
            @Test
            void counts() {}
        }
    }

    static class Unsure {
        @Test
        void aborts() {
            throw new TestAbortedException();
        }

        @Disabled
        @ParameterizedTest
        @ValueSource(ints = {1, 2})
        void rows(int row) {}
    }

    static class NoDatabase {
        @BeforeAll
        static void connect() {
            throw new TestAbortedException("no database here");
        }

        @Test
        void reads() {}
    }

    @Test
    void whateverKeepsATestFromRunningSkipsIt() {
        launches.run(Closed.class, Unsure.class, NoDatabase.class, Passing.class);

        assertThat(board.outline(TestCase.class))
                .filteredOn(test -> test.outcome() == Outcome.SKIPPED)
                .extracting(test -> test.identity().replace(HERE, ""), TestCase::message)
                .containsExactlyInAnyOrder(
                        tuple("$Closed#opens", "closed for repairs"),
                        tuple("$Closed$Inner#counts", "closed for repairs"),
                        tuple("$Unsure#aborts", null),
                        tuple("$Unsure#rows", "void " + HERE + "$Unsure.rows(int) is @Disabled"),
                        tuple("$NoDatabase#reads", "no database here"));
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
    }

    static class BrokenSetUp {
        @BeforeAll
        static void connect() {
            throw new IllegalStateException("refused");
        }

        @Test
        void reads() {}
    }

    static class AlsoBroken extends BrokenSetUp {}

    @Test
    void aFailedBeforeAllIsAFaultOfEachClassWhoseTestsHaveNoResult() {
        launches.run(BrokenSetUp.class, AlsoBroken.class);

        assertThat(board.outline(Fault.class))
                .extracting(Fault::name, fault -> fault.failure().message())
                .containsExactlyInAnyOrder(
                        tuple(HERE + "$BrokenSetUp", "refused"), tuple(HERE + "$AlsoBroken", "refused"));
        assertThat(board.onlyRun().counts().noResult()).isEqualTo(2);
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.FAILED);
    }

    static class Crowd {
        static final CountDownLatch TOGETHER = new CountDownLatch(4);

        @RepeatedTest(200)
        void speaks(RepetitionInfo info) throws InterruptedException {
            TOGETHER.countDown();
            TOGETHER.await();
            System.out.println("I am " + info.getCurrentRepetition());
        }
    }

    @Test
    void testsThatRunAtOnceKeepTheirOwnResultsAndOutput() {
        launches.parameter("junit.jupiter.execution.parallel.enabled", true)
                .parameter("junit.jupiter.execution.parallel.mode.default", "concurrent")
                .parameter("junit.jupiter.execution.parallel.config.strategy", "fixed")
                .parameter("junit.jupiter.execution.parallel.config.fixed.parallelism", 8);
        Printed.by(() -> launches.run(Crowd.class));

        assertThat(board.onlyRun().counts().passed()).isEqualTo(200);
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
        for (int row : List.of(1, 2, 3, 4, 77, 200)) {
            assertThat(board.detail("#speaks[" + row + "]", LogLine.class))
                    .extracting(LogLine::text)
                    .containsExactly("I am " + row);
        }
    }

    static class Many {
        @TestFactory
        Stream<DynamicNode> rows() {
            return IntStream.range(0, 100_000).mapToObj(row -> dynamicTest("row " + row, () -> {}));
        }
    }

    @Test
    void aHundredThousandTestsLoseNothing() {
        launches.run(Many.class);

        assertThat(board.onlyRun().counts().passed()).isEqualTo(100_000);
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
    }
}
