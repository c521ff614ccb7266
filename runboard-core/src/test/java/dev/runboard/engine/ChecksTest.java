package dev.runboard.engine;

import static dev.runboard.engine.Recording.step;
import static dev.runboard.scenario.Expectation.atLeast;
import static dev.runboard.scenario.Expectation.atMost;
import static dev.runboard.scenario.Expectation.contains;
import static dev.runboard.scenario.Expectation.matches;
import static dev.runboard.scenario.Expectation.not;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.event.StepEvent.Checked;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.RowVerdict;
import dev.runboard.model.TableComparison;
import dev.runboard.model.TableRow;
import dev.runboard.model.Verdict;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

class ChecksTest {
    private record Line(String kind, long amount, String memo) {}

    @Test
    void aFailedCheckSaysWhatWasExpectedAndWhere() {
        Failure failure = step(t -> t.check("Bob's balance", 30, 29L)).failure();

        assertThat(failure.message()).isEqualTo("Bob's balance: expected 30, got 29");
        assertThat(failure.check()).isEqualTo("Bob's balance");
        assertThat(failure.expected().intValue()).isEqualTo(30);
        assertThat(failure.actual().intValue()).isEqualTo(29);
        assertThat(failure.source().file()).isEqualTo("dev/runboard/engine/ChecksTest.java");
        assertThat(failure.stack()).isNull();
    }

    @Test
    void operatorsHoldForTheRightValuesOnly() {
        assertOperator(70, new BigDecimal("70.00"), 70.5);
        assertOperator((1L << 53) + 1, (1L << 53) + 1, (double) (1L << 53));
        assertOperator(List.of(1, 2), new long[] {1, 2}, List.of(2, 1));
        assertOperator(Map.of("a", Set.of(1)), Map.of("a", Set.of(1L)), Map.of("a", Set.of(2L)));
        assertOperator(null, null, "null");
        assertOperator(not(1), 2, 1L);
        assertOperator(atLeast(3), 3L, Double.NaN);
        assertOperator(atMost(Instant.EPOCH), Instant.EPOCH, "text");
        assertOperator(contains("ell"), "hello", null);
        assertOperator(contains(2), List.of(2L), List.of(3));
        assertOperator(matches("a+"), "aa", "ab");
    }

    private static void assertOperator(Object expected, Object right, Object wrong) {
        assertThat(verdicts(step(t -> {
                    t.check("right", expected, right);
                    t.check("wrong", expected, wrong);
                })))
                .containsExactly(Verdict.PASSED, Verdict.FAILED);
    }

    @Test
    void valuesThatReadTheSameAreToldApartByType() {
        assertThat(step(t -> t.check("state", "NEW", Thread.State.NEW))
                        .failure()
                        .hint())
                .contains("java.lang.String", "Thread$State");
    }

    @Test
    void softChecksGoOnAndTheFirstFailureCounts() {
        Recording run = step(t -> {
            t.softly().checkThat("count", 3, "is even", n -> n % 2 == 0);
            t.softly().check("second", 1, 2);
            t.check("third", 1, 1);
        });

        assertThat(verdicts(run)).containsExactly(Verdict.FAILED, Verdict.FAILED, Verdict.PASSED);
        assertThat(run.failure().message()).isEqualTo("count: expected a value that is even, got 3");
    }

    @Test
    void catchingAFailedCheckDoesNotPassTheStep() {
        assertThat(step(t -> assertThatThrownBy(() -> t.check("x", 1, 2))).statuses())
                .containsExactly(AttemptStatus.FAILED);
    }

    @Test
    void expectsAnException() {
        assertThat(step(t -> t.check(
                                "message",
                                "no",
                                t.checkThrows("read", IOException.class, () -> {
                                            throw new IOException("no");
                                        })
                                        .getMessage()))
                        .failure())
                .isNull();
        assertThat(step(t -> t.checkThrows("read", IOException.class, () -> {}))
                        .failure()
                        .message())
                .isEqualTo("read: expected IOException, but nothing was thrown");
        assertThat(step(t -> t.checkThrows("read", IOException.class, () -> Integer.parseInt("x")))
                        .failure()
                        .stack())
                .contains("NumberFormatException");
    }

    @Test
    void otherLibrariesAssertionsShowBothSidesAndTheUsersLine() {
        Failure failure =
                step(t -> org.junit.jupiter.api.Assertions.assertEquals(30, 29)).failure();

        assertThat(failure.kind()).isEqualTo(FailureKind.ASSERTION);
        assertThat(List.of(failure.expected().intValue(), failure.actual().intValue()))
                .containsExactly(30, 29);
        assertThat(failure.source().file()).endsWith("ChecksTest.java");
        assertThat(step(t -> assertThat("b").isEqualTo("a"))
                        .failure()
                        .expected()
                        .asText())
                .contains("a");
    }

    @Test
    void tablesPairRowsByKeyAndNameTheCellsThatDiffer() {
        Recording run = step(t -> t.checkTable(
                "lines",
                List.of(
                        Map.of("kind", "fee", "amount", 1),
                        Map.of("kind", "in", "amount", 30),
                        Map.of("kind", "out", "amount", 5)),
                List.of(new Line("in", 30, "a"), new Line("fee", 2, "b"), new Line("tax", 9, "c")),
                "kind"));

        TableComparison table = run.all(Checked.class).get(0).comparison().table();
        assertThat(table.columns()).containsExactly("kind", "amount");
        assertThat(table.rows())
                .extracting(TableRow::verdict)
                .containsExactly(RowVerdict.DIFFERS, RowVerdict.MATCHES, RowVerdict.MISSING, RowVerdict.EXTRA);
        assertThat(table.rows().get(0).differing()).containsExactly("amount");
        assertThat(run.failure().message()).isEqualTo("lines: 1 row differs, 1 row is missing, 1 row is extra");
    }

    @Test
    void aLongTableKeepsTheRowThatDiffers() {
        List<Integer> expected = IntStream.range(0, 1000).boxed().toList();
        List<Integer> actual = expected.stream().map(n -> n == 999 ? -1 : n).toList();
        TableComparison table = step(t -> t.checkTable("numbers", expected, actual))
                .all(Checked.class)
                .get(0)
                .comparison()
                .table();

        assertThat(table.omittedRows()).isEqualTo(800);
        assertThat(table.rows().get(199).verdict()).isEqualTo(RowVerdict.DIFFERS);
    }

    @Test
    void eventuallyShowsInterimValuesAndWaitsOutExceptions() {
        var polls = new AtomicInteger();
        Recording run = step(t -> t.within(Duration.ofMinutes(1)).eventually("count", 3, () -> {
            if (polls.incrementAndGet() == 1) {
                throw new IOException("not there");
            }
            return polls.get();
        }));

        assertThat(run.all(Checked.class))
                .extracting(check -> check.check() + " " + check.verdict() + " "
                        + check.comparison().actual().asText())
                .containsExactly("1 PENDING java.io.IOException: not there", "1 PENDING 2", "1 PASSED 3");
    }

    @Test
    void eventuallyFailsWithTheLastValueAndHowLongItPolled() {
        Recording run = step(t -> t.within(Duration.ofMillis(700)).eventually("Bob's balance", 30, () -> 29));

        assertThat(run.failure().message()).isEqualTo("Bob's balance: expected 30, got 29");
        assertThat(run.failure().hint()).matches("Still wrong after \\d+ polls? over 700 ms\\.");
        assertThat(verdicts(run))
                .startsWith(Verdict.PENDING)
                .endsWith(Verdict.FAILED)
                .hasSizeLessThan(5);
    }

    @Test
    void eventuallyPollsOnTheStepsThreadAndLeavesTheHostsSettingsAlone() {
        Thread.UncaughtExceptionHandler before = Thread.getDefaultUncaughtExceptionHandler();
        Thread.UncaughtExceptionHandler hosts = (thread, thrown) -> {};
        Thread.setDefaultUncaughtExceptionHandler(hosts);
        Awaitility.setDefaultPollDelay(Duration.ofHours(1));
        Awaitility.setDefaultFailFastCondition(() -> true);
        try {
            Recording run = step(t -> {
                Thread own = Thread.currentThread();
                t.eventually(
                        "as it was",
                        true,
                        () -> own.equals(Thread.currentThread())
                                && hosts.equals(Thread.getDefaultUncaughtExceptionHandler()));
                t.within(Duration.ofMillis(1)).eventually("first poll", 1, () -> 1);
            });
            assertThat(verdicts(run)).containsExactly(Verdict.PASSED, Verdict.PASSED);
            assertThat(Thread.getDefaultUncaughtExceptionHandler()).isSameAs(hosts);
        } finally {
            Awaitility.reset();
            Thread.setDefaultUncaughtExceptionHandler(before);
        }
    }

    private static List<Verdict> verdicts(Recording run) {
        return run.all(Checked.class).stream().map(Checked::verdict).toList();
    }
}
