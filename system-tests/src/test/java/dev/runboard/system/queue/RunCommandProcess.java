package dev.runboard.system.queue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.system.harness.HostProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** The real {@code runboard run}, in a process of its own. */
final class RunCommandProcess implements AutoCloseable {
    private final Process process;
    private final Path log;

    RunCommandProcess(Path home, String mount, String scenario) throws IOException {
        log = Files.createTempFile(home, "command", ".log");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Drunboard.home=" + home,
                        "-jar",
                        HostProcess.CHECKOUT
                                .resolve("runboard-cli/target/runboard.jar")
                                .toString(),
                        "run",
                        "--url",
                        mount,
                        scenario)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("RUNBOARD_"));
        process = builder.start();
    }

    void awaitSaying(String words) {
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(log).content(UTF_8).contains(words));
    }

    void assertPasses() throws IOException {
        await().atMost(Duration.ofMinutes(1)).until(() -> !process.isAlive());
        assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
