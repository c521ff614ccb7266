package dev.runboard.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.runboard.event.RunEvent.Heartbeat;
import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Changes;
import dev.runboard.model.Lane;
import dev.runboard.model.ProcessRef;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.process.Processes;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EndOfBuildTest {
    private static final ProcessRef FAR_AWAY =
            new ProcessRef(ProcessHandle.current().pid(), 1);

    @AutoClose
    private final TestConsole console;

    private final List<Process> processes = new ArrayList<>();
    private int probes;

    EndOfBuildTest(@TempDir Path home) {
        console = TestConsole.open(home);
    }

    @AfterEach
    void endProcesses() {
        processes.forEach(Process::destroyForcibly);
    }

    private Process process() throws IOException {
        Process waiting = new ProcessBuilder("cat").start();
        processes.add(waiting);
        return waiting;
    }

    private static ProcessRef ref(Process process) {
        return Processes.refOf(process.toHandle()).orElseThrow();
    }

    private Remote fork(String name, ProcessRef process, ProcessRef build, boolean joint) {
        return new Remote(console, "r", name)
                .send(
                        new RunOpened("ledger", null, null, false, null, null, false, joint),
                        new LaneOpened(name, process, build, 20));
    }

    /** Waits until the board has judged its runs twice, which it shows by settling runs that are ready for it. */
    private RunSummary afterTheBoardHasLooked() throws Exception {
        for (int round = 0; round < 2; round++) {
            Process build = process();
            String id = "probe" + ++probes;
            new Remote(console, id, "p")
                    .send(
                            new RunOpened("probe", null, null, false),
                            new LaneOpened("p", null, ref(build), 0),
                            new LaneClosed());
            build.destroyForcibly().waitFor();
            console.awaitEnd(id);
        }
        return console.summary("r");
    }

    private <T> List<T> outline(Class<T> type) {
        return console.get("/api/runs/r/changes", Changes.class).entities().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    @Test
    void aRunStaysLiveBetweenForksForAsLongAsItsBuildDoes() throws Exception {
        Process build = process();
        fork("a", null, ref(build), false).pass().send(new LaneClosed());
        console.clock.advance(Duration.ofHours(1));
        assertThat(afterTheBoardHasLooked().status()).isEqualTo(RunStatus.RUNNING);

        fork("b", null, ref(build), false).pass().send(new LaneClosed());
        long closedAt = console.clock.millis();
        console.clock.advance(Duration.ofSeconds(5));
        build.destroy();

        RunSummary run = console.awaitEnd("r");
        assertThat(run.status()).isEqualTo(RunStatus.PASSED);
        assertThat(run.counts().passed()).isEqualTo(2);
        assertThat(run.endedAt()).isEqualTo(closedAt);
        assertThat(run.lanes()).isEqualTo(1);
    }

    @Test
    void aBuildOnAnotherMachineIsOverAfterItsQuietAndALateForkReopensIt() throws Exception {
        fork("a", FAR_AWAY, FAR_AWAY, false).pass().send(new LaneClosed());
        console.clock.advance(Duration.ofSeconds(19));
        assertThat(afterTheBoardHasLooked().status()).isEqualTo(RunStatus.RUNNING);
        console.clock.advance(Duration.ofSeconds(1));
        assertThat(console.awaitEnd("r").status()).isEqualTo(RunStatus.PASSED);
        console.post("/api/runs/r/events", "");
        assertThat(console.summary("r").status()).isEqualTo(RunStatus.PASSED);

        Remote late = fork("b", FAR_AWAY, FAR_AWAY, false).begin();
        assertThat(console.summary("r").status()).isEqualTo(RunStatus.RUNNING);
        late.end(AttemptStatus.FAILED).send(new LaneClosed());
        console.clock.advance(Duration.ofSeconds(20));
        assertThat(console.awaitEnd("r").status()).isEqualTo(RunStatus.FAILED);
    }

    @Test
    void aJointRunWaitsForFurtherBuilds() throws Exception {
        Process build = process();
        fork("a", null, ref(build), true).pass().send(new LaneClosed());
        build.destroy();
        build.waitFor();
        assertThat(afterTheBoardHasLooked().status()).isEqualTo(RunStatus.RUNNING);

        console.clock.advance(Duration.ofSeconds(20));
        assertThat(console.awaitEnd("r").status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aForkThatDiesIsLostAtOnceAndTheRunCannotPass() throws Exception {
        Process build = process();
        Process doomed = process();
        fork("a", ref(doomed), ref(build), false).begin();
        Remote other = fork("b", null, ref(build), false).begin();
        doomed.destroyForcibly();

        await().until(() -> console.summary("r").counts().noResult() == 1);
        assertThat(outline(Lane.class))
                .extracting(Lane::name, Lane::lost)
                .containsExactlyInAnyOrder(tuple("a", "Its process ended without finishing."), tuple("b", null));
        assertThat(console.firstDetail("r").entities())
                .singleElement()
                .extracting("status")
                .isEqualTo(AttemptStatus.UNFINISHED);

        other.end(AttemptStatus.PASSED).send(new LaneClosed());
        build.destroy();
        assertThat(console.awaitEnd("r"))
                .extracting(RunSummary::status, RunSummary::lanes)
                .containsExactly(RunStatus.INCONCLUSIVE, 2);
    }

    @Test
    void aBuildThatIsKilledLeavesAnOrphan() throws Exception {
        Process both = process();
        fork("a", ref(both), ref(both), false).pass();
        both.destroyForcibly();

        assertThat(console.awaitEnd("r").status()).isEqualTo(RunStatus.ORPHANED);
    }

    @Test
    void aSilentForkIsLostUntilItSpeaksAgain() {
        Remote silent = fork("a", null, null, false).begin();
        Remote other = fork("b", null, null, false);
        console.clock.advance(Duration.ofSeconds(20));
        other.send(new Heartbeat(null, null, null));
        console.clock.advance(Duration.ofSeconds(20));
        await().until(() -> console.summary("r").counts().noResult() == 1);
        assertThat(console.summary("r").status()).isEqualTo(RunStatus.RUNNING);

        silent.send(new Heartbeat(5_000L, 1L, "at Thread.sleep"));

        long test = outline(TestCase.class).get(0).id();
        assertThat(console.summary("r").counts().running()).isEqualTo(1);
        assertThat(console.firstDetail("r").entities())
                .singleElement()
                .extracting("status")
                .isEqualTo(AttemptStatus.RUNNING);
        assertThat(outline(Lane.class))
                .extracting(Lane::lost, Lane::running, Lane::peakMemory, Lane::stalledTest)
                .contains(tuple(null, List.of(test), 5_000L, test));

        silent.end(AttemptStatus.PASSED);
        assertThat(outline(Lane.class))
                .allMatch(lane -> lane.stalledAt() == null && lane.running().isEmpty());
    }
}
