package dev.runboard.system.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.RunnerList;
import dev.runboard.wire.RunnerState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** {@code runboard resident} in a Maven project, as a user starts it. */
final class ResidentRunner implements AutoCloseable {
    private final Process process;
    private final Path log;

    ResidentRunner(Path project, Path home) throws IOException {
        log = home.resolve("runner.log");
        ProcessBuilder builder = StandaloneBoard.command(
                home, "resident", "--maven-arg=-Dmaven.repo.local=" + System.getProperty("localRepository"));
        process = MavenBuild.isolated(builder)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    /** Waits for as long as a build can take on a busy machine, which is longer than a page is waited for. */
    RunnerEntry awaitOn(StandaloneBoard board, RunnerState state) throws IOException {
        List<RunnerEntry> runners = await().atMost(Duration.ofMinutes(4))
                .until(
                        () -> board.api.get("/api/runners", RunnerList.class).runners(),
                        all -> !process.isAlive() || all.stream().anyMatch(runner -> runner.state() == state));
        assertThat(runners)
                .as(Files.readString(log))
                .extracting(RunnerEntry::state)
                .containsExactly(state);
        return runners.get(0);
    }

    @Override
    public void close() {
        List<ProcessHandle> started = process.descendants().toList();
        process.destroy();
        process.onExit().join();
        started.forEach(ProcessHandle::destroyForcibly);
    }
}
