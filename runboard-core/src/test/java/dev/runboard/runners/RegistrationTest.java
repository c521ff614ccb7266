package dev.runboard.runners;

import static dev.runboard.fixtures.TestConsole.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.fixtures.FakeRunner;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.http.Response;
import dev.runboard.masking.Masking;
import dev.runboard.wire.EnvironmentMatch;
import dev.runboard.wire.RunnerDetail;
import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.RunnerState;
import dev.runboard.wire.RunnerTest;
import dev.runboard.wire.SuiteRow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RegistrationTest extends OnARunnersBoard {
    @Test
    void aRunnersSuiteHasARowBeforeItHasARun() {
        RunnerEntry entry = registered().entry();

        assertThat(entry)
                .extracting(
                        RunnerEntry::state,
                        RunnerEntry::match,
                        RunnerEntry::tests,
                        RunnerEntry::whyNot,
                        RunnerEntry::lastSeenAt)
                .containsExactly(RunnerState.READY, EnvironmentMatch.UNVERIFIED, 3, null, null);
        assertThat(board().suites())
                .contains(new SuiteRow(entry.suiteKey(), "till", "acme/till", false, List.of(), List.of("r1")));
    }

    @Test
    void aRunnerThatCannotBeLaunchedRefusesWithTheRemedy() {
        assertThat(problem(404, runner.ask("'all':true"))).contains("runboard resident");
        registered().report(RunnerState.BUILD_FAILED);
        assertThat(problem(409, runner.ask("'all':true"))).contains("does not build");
        runner.report(RunnerState.EXITED);
        assertThat(problem(409, runner.ask("'all':true")))
                .contains("has exited", "runboard resident", "/home/alice/till");
        runner.environment = "staging";
        assertThat(registered().entry().match()).isEqualTo(EnvironmentMatch.OTHER);
        assertThat(problem(409, runner.ask("'all':true"))).contains("\"staging\"", "\"default\"");
        assertThat(board().total()).isZero();
    }

    @Test
    void afterARestartItIsListedWithItsTestsUntilItIsRemoved() {
        registered();
        PlainRequest removal = new PlainRequest("DELETE", "/api/runners/r1");
        problem(409, console.send(removal));
        open();

        RunnerDetail detail = console.get("/api/runners/r1", RunnerDetail.class);
        assertThat(detail.runner().state()).isEqualTo(RunnerState.OFFLINE);
        assertThat(detail.runner().lastSeenAt()).isNotNull();
        assertThat(detail.tests()).extracting(RunnerTest::identity).containsExactly(ADDS, ROUNDS, PRINTS);
        assertThat(problem(409, runner.ask("'all':true"))).contains("not connected");
        assertThat(problem(404, runner.report(RunnerState.READY, null, null).join()))
                .contains("Register");

        assertThat(console.send(removal).status()).isEqualTo(204);
        open();
        assertThat(board().runners()).isEmpty();
    }

    @Test
    void aSecondProcessIsRefusedWhileTheFirstAnswersAndReplacesOneThatDoesNot() {
        registered().report(RunnerState.READY);
        FakeRunner second = new FakeRunner(console, "r1");
        second.instance = "second";

        CompletableFuture<Response> refused = CompletableFuture.supplyAsync(() -> second.tryToRegister(List.of()));
        runner.orders();
        runner.report(RunnerState.READY);
        assertThat(problem(409, refused.join())).contains("already connected");

        CompletableFuture<Response> taken = CompletableFuture.supplyAsync(() -> second.tryToRegister(List.of()));
        runner.orders();
        console.clock.advance(Duration.ofSeconds(4));
        assertThat(taken.join().status()).isEqualTo(200);
        problem(409, runner.report(RunnerState.READY, null, null).join());
    }

    @Test
    void aRunnerHoldsOneThreadAtMostAndNoneOnceTheBoardCloses() {
        CompletableFuture<Response> first = registered().report(RunnerState.READY, null, null);
        assertThat(first).isNotDone();

        CompletableFuture<Response> second = runner.report(RunnerState.READY, null, null);
        assertThat(first).succeedsWithin(Duration.ofSeconds(8));
        assertThat(second).isNotDone();

        console.close();
        assertThat(second).succeedsWithin(Duration.ofSeconds(8));
    }

    @Test
    void onlySoManyMayBeConnected() {
        IntStream.range(0, 32).forEach(number -> new FakeRunner(console, "many" + number).register(ADDS));

        assertThat(problem(429, runner.tryToRegister(List.of()))).contains("32 runners");
        new FakeRunner(console, "many0").register(ADDS).report(RunnerState.EXITED);
        registered();
    }

    @Test
    void aBadRegistrationOrReportIsRefused() {
        problem(400, new FakeRunner(console, "..").tryToRegister(List.of()));
        problem(400, registered().report(RunnerState.OFFLINE, null, null).join());
        runner.suite = " ";
        assertThat(problem(400, runner.tryToRegister(List.of()))).contains("\"suite\"");
        runner.suite = "till";
        runner.environment = "e".repeat(1_001);
        assertThat(problem(400, runner.tryToRegister(List.of()))).contains("\"environment\"", "1001");
    }

    @Test
    void aSmallHeapTakesLessOfOneRunnerAndOfAll() {
        Capacity small = new Capacity(256 << 20);
        Enrolment largest = new Enrolment(
                new Profile("till", null, null, true, 0, null, false, 0),
                new Roster(List.of(), List.of(), false),
                small.mostOfOne());

        assertThat(small.mostOfOne()).isEqualTo(12 << 20);
        assertThat(new Capacity(Long.MAX_VALUE).mostOfOne()).isEqualTo(64 << 20);
        small.requireRoom(largest, List.of(largest));
        assertThatThrownBy(() -> small.requireRoom(largest, List.of(largest, largest)))
                .hasMessageContaining("24 MB");
    }

    @Test
    void registeredTextIsMaskedAndTheRunnerStillGetsItsOwnIdentity() throws IOException {
        open("mask.values=hunter2-hunter2");
        String secret = "Login#with hunter2-hunter2";
        runner.register(secret + "*", ADDS);

        String shown = console.get("/api/runners/r1", RunnerDetail.class)
                .tests()
                .get(0)
                .identity();
        assertThat(shown).isEqualTo("Login#with " + Masking.MASK);
        runner.start("'scenarios':['" + shown + "[2]']");
        assertThat(runner.take().identities()).containsExactly(secret + "[2]");
        try (Stream<Path> files = Files.walk(home)) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain("hunter2"));
        }
    }

    @Test
    void aHundredThousandTestsCanBeRegisteredAndAskedFor() {
        runner.register(IntStream.range(0, 100_000)
                .mapToObj(n -> "com.acme.T" + n / 100 + "#t" + n)
                .toArray(String[]::new));

        String run = runner.start("'features':['com.acme.T999']").id();

        assertThat(runner.take().identities()).hasSize(100).contains("com.acme.T999#t99999");
        assertThat(console.summary(run).origin().label()).isEqualTo("Run 100 in T999");
    }
}
