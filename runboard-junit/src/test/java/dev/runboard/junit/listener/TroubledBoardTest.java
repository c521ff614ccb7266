package dev.runboard.junit.listener;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.RunStatus;
import dev.runboard.model.TestCase;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.TestReporter;

class TroubledBoardTest extends WithBoard {
    @TestMethodOrder(MethodOrderer.MethodName.class)
    static class Interlude {
        static volatile Runnable midway;

        @Test
        void first() {}

        @Test
        void second() {
            midway.run();
        }

        @Test
        void third() {}
    }

    private void whenItHasAResult(Runnable trouble) {
        Interlude.midway = () -> {
            until(() -> !board.runs().isEmpty() && board.onlyRun().counts().passed() == 1);
            trouble.run();
        };
    }

    @Test
    void aBatchWhoseAnswerIsLostIsSentAgainAndCountsOnce() {
        AtomicInteger posts = new AtomicInteger();
        board.trouble = (exchange, real) -> {
            int status = real.call();
            return exchange.getRequestMethod().equals("POST") && posts.incrementAndGet() % 2 == 1 ? 502 : status;
        };
        whenItHasAResult(() -> {});
        launches.run(Interlude.class);

        assertThat(board.outline(TestCase.class)).extracting(TestCase::attempts).containsExactly(1, 1, 1);
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
        assertThat(launches.complaints).isEmpty();
    }

    @Test
    void aBoardThatRestartsInMidRunGetsAllOfIt() {
        AtomicInteger calls = new AtomicInteger();
        whenItHasAResult(() -> board.trouble = (exchange, real) -> {
            if (calls.incrementAndGet() == 3) {
                board.restart();
            }
            if (calls.get() <= 3) {
                throw new IOException("down");
            }
            return real.call();
        });
        launches.run(Interlude.class);

        assertThat(calls).hasValueGreaterThan(3);
        assertThat(board.onlyRun().counts().passed()).isEqualTo(3);
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aBoardThatHangsInMidRunIsLeftWithOneLine() {
        whenItHasAResult(() -> board.trouble = (exchange, real) -> {
            new CountDownLatch(1).await();
            return 200;
        });

        assertThat(launches.set("exit-seconds", 1).run(Interlude.class).getTestsSucceededCount())
                .isEqualTo(3);
        assertThat(launches.complaints).singleElement().asString().contains(board.url(), "stopped taking this run");
        assertThat(board.onlyRun().status()).isNotEqualTo(RunStatus.PASSED);
    }

    @Test
    void aRefusalIsToldOnceInTheBoardsOwnWordsAndEndsTheSending() {
        assertThat(launches.set("token", "a-wrong-token").run(Passing.class).getTestsSucceededCount())
                .isEqualTo(1);

        assertThat(launches.complaints)
                .singleElement()
                .asString()
                .matches("Runboard: The board at \\S+ refused this run with HTTP 401: .+")
                .doesNotContain("a-wrong-token");
        assertThat(board.requests).hasSize(2);
    }

    static class Wordy {
        @Test
        void reports(TestReporter reporter) {
            reporter.publishEntry("essay", "word ".repeat(1500));
        }

        @RepeatedTest(50)
        void passes() {}
    }

    @Test
    void behindAProxyThatTakesLittleOnlyAnEventThatIsTooLargeIsLostAndTheRunEnds() {
        board.trouble = (exchange, real) -> {
            String length = exchange.getRequestHeaders().getFirst("Content-Length");
            return length != null && Integer.parseInt(length) > 4000 ? 413 : real.call();
        };
        assertThat(launches.run(Wordy.class).getTestsSucceededCount()).isEqualTo(51);
        assertThat(board.onlyRun().counts().passed()).isEqualTo(51);
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.INCONCLUSIVE);
        assertThat(board.onlyRun().reason()).isEqualTo("Events were lost: 1.");
        assertThat(launches.complaints).singleElement().asString().contains("is left out", "413");
    }

    @Test
    void aTestThatInterruptsEveryThreadLosesNothing() {
        whenItHasAResult(() -> Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("runboard-p"))
                .forEach(Thread::interrupt));
        launches.run(Interlude.class);

        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aHostThatIsBeingDeployedAgainIsWaitedFor() {
        AtomicInteger calls = new AtomicInteger();
        whenItHasAResult(() -> board.trouble = (exchange, real) -> calls.incrementAndGet() == 1 ? 404 : real.call());
        launches.run(Interlude.class);

        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
    }

    static class Interrupting {
        @Test
        void passes() {}

        @AfterAll
        static void interrupt() {
            assertThat(Thread.getAllStackTraces().keySet())
                    .filteredOn(thread -> thread.getName().startsWith("runboard-p"))
                    .isNotEmpty()
                    .allMatch(Thread::isDaemon);
            Thread.currentThread().interrupt();
        }
    }

    @Test
    void itsThreadsAreDaemonsAndAnInterruptedTestThreadLosesNothing() {
        launches.run(Interrupting.class);
        Thread.interrupted();

        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.PASSED);
    }
}
