package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.json.Json;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.RunnerList;
import dev.runboard.wire.RunnerState;
import dev.runboard.wire.StartedRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** One runner, from the real jar, through all that can happen to it. It is started before its board. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@SuppressWarnings("NullAway.Init")
class ResidentIT {
    private Path home;
    private TillProject till;
    private TestBoard board;
    private Launched runner;
    private String id;

    @BeforeAll
    void start(@TempDir Path folder) throws Exception {
        home = folder;
        till = new TillProject(home).withTests();
        runner = till.startRunner(home, "--test-timeout", "3s");
        Launched.eventually(() -> runner.out().contains("\"waiting\"") || !runner.isAlive());
        assertThat(runner.isAlive()).as(runner.err()).isTrue();
        startBoard();
        id = awaitState(RunnerState.READY).id();
    }

    private void startBoard() throws Exception {
        board = new TestBoard(home, "shop", Map.of()).announcedFor(till.folder.toRealPath());
    }

    @AfterAll
    void stop() throws IOException {
        runner.stop();
        board.close();
    }

    @Test
    @Order(1)
    void warmRunsShareAJvmAndAColdRunGetsItsOwnWithNothingOfTheCommandInIt() throws IOException {
        assertThat(awaitState(RunnerState.READY).tests()).isEqualTo(5);
        assertThat(run("adds", "warm").status()).isEqualTo(RunStatus.PASSED);
        long first = till.take("pid");
        assertThat(run("adds", "warm").counts().total()).isEqualTo(1);
        assertThat(till.take("pid")).isEqualTo(first);

        assertThat(run("isAlone", "cold").status()).isEqualTo(RunStatus.PASSED);
        long cold = till.take("pid");
        assertThat(cold).isNotEqualTo(first);
        Launched.eventually(() -> !TillProject.runs(cold));
    }

    @Test
    @Order(2)
    void aWarmRunJustAfterSomebodyElseHasCompiledUsesTheNewClasses() throws IOException {
        assertThat(run("adds", "warm").status()).isEqualTo(RunStatus.PASSED);
        till.priceTeaAt(4);
        assertThat(run("adds", "warm").status()).isEqualTo(RunStatus.FAILED);
    }

    @Test
    @Order(3)
    void aCrashIsShownWithItsExitCodeAndTheEndOfItsErrors() throws IOException {
        RunSummary run = run("crashes", "warm");
        assertThat(run.counts().noResult()).isEqualTo(1);
        assertThat(eventsOf(run)).contains("exit code 42", "The till is on fire");
    }

    @Test
    @Order(4)
    void aHangInTheNextFreshJvmIsEndedAndShownWithItsStack() throws IOException {
        long crashed = till.take("pid");
        RunSummary run = run("hangs", "warm");
        assertThat(run.counts().noResult()).isEqualTo(1);
        assertThat(eventsOf(run)).contains("No progress in TillTest#hangs within 3s", "at TillTest.hangs(");
        assertThat(till.take("pid")).isNotEqualTo(crashed).matches(pid -> !TillProject.runs(pid));
    }

    @Test
    @Order(5)
    void cancelEndsTheJvmAndAGrandchildWhoseParentHasGone() throws IOException {
        String run = begin("goesOn", "warm");
        long grandchild = till.take("grandchild");
        long jvm = till.take("pid");
        Launched.eventually(() -> TillProject.runs(grandchild));
        board.call("runs/" + run + "/cancel", "{}");
        assertThat(awaitEnd(run).status()).isEqualTo(RunStatus.CANCELLED);
        Launched.eventually(() -> !TillProject.runs(jvm) && !TillProject.runs(grandchild));
    }

    @Test
    @Order(6)
    void itFindsItsBoardAgainOnAnotherPortUnderTheSameId() throws Exception {
        awaitState(RunnerState.READY);
        board.leave();
        startBoard();
        assertThat(awaitState(RunnerState.READY).id()).isEqualTo(id);
        assertThat(run("isAlone", "warm").status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    @Order(7)
    void aRunOfAllOfOneModuleIsPartial() throws IOException {
        // Behind another run it never begins, so the test that crashes is spared.
        String ahead = begin("goesOn", "warm");
        till.take("grandchild");
        String all = read("runs", "{\"all\":true,\"runner\":\"" + id + "\"}", StartedRun.class)
                .id();
        board.call("runs/" + all + "/cancel", "{}");
        board.call("runs/" + ahead + "/cancel", "{}");
        assertThat(awaitEnd(all).partial()).isTrue();
        awaitEnd(ahead);
    }

    @Test
    @Order(8)
    void stoppedInMidRunItEndsItsProcessesAndSaysGoodbye() throws IOException {
        String run = begin("goesOn", "warm");
        long grandchild = till.take("grandchild");
        assertThat(runner.stop()).as(runner.err()).isZero();
        assertThat(awaitEnd(run).status()).isNotEqualTo(RunStatus.PASSED);
        awaitState(RunnerState.EXITED);
        Launched.eventually(() -> !TillProject.runs(grandchild));
        assertThat(runner.out().lines()).allMatch(line -> line.startsWith("{")).endsWith("{\"event\":\"stopped\"}");
    }

    private RunnerEntry awaitState(RunnerState state) throws IOException {
        Launched.eventually(() -> runners().stream().anyMatch(entry -> entry.state() == state));
        assertThat(runners()).hasSize(1);
        return runners().get(0);
    }

    private List<RunnerEntry> runners() throws IOException {
        return read("runners", null, RunnerList.class).runners();
    }

    private String begin(String test, String mode) throws IOException {
        byte[] request = Json.write(Map.of("runner", id, "mode", mode, "scenarios", List.of("TillTest#" + test)));
        return read("runs", new String(request, UTF_8), StartedRun.class).id();
    }

    private RunSummary run(String test, String mode) throws IOException {
        return awaitEnd(begin(test, mode));
    }

    private RunSummary awaitEnd(String run) throws IOException {
        Launched.eventually(() -> !read("runs/" + run, null, RunSummary.class).live());
        return read("runs/" + run, null, RunSummary.class);
    }

    private String eventsOf(RunSummary run) throws IOException {
        return board.call("runs/" + run.id() + "/export?format=ndjson", null);
    }

    private <T> T read(String path, @Nullable String body, Class<T> type) throws IOException {
        return Json.read(board.call(path, body).getBytes(UTF_8), type);
    }
}
