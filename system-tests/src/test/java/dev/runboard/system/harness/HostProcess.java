package dev.runboard.system.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An application in a JVM of its own, started as its users start it, on a free port. */
public final class HostProcess implements Host {
    public static final Path CHECKOUT = Path.of(System.getProperty("checkout"));

    private static final Pattern ANNOUNCED = Pattern.compile("Runboard .*?(http://\\S+?/test-runs)");

    private final Process process;
    private final Path log;
    private final String mount;

    /** Runs {@code java} with these arguments in the folder, which is also its {@code runboard.home}. */
    public HostProcess(Path folder, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Drunboard.home=" + folder));
        command.addAll(List.of(arguments));
        log = Files.createTempFile(folder, "host", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("RUNBOARD_"));
        process = builder.start();
        try {
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> !process.isAlive() || ANNOUNCED.matcher(log()).find());
            Matcher announced = ANNOUNCED.matcher(log());
            assertThat(announced.find()).as(log()).isTrue();
            mount = announced.group(1);
        } catch (RuntimeException | AssertionError e) {
            process.destroyForcibly();
            throw e;
        }
    }

    public static HostProcess bank(Path folder, String... settings) throws IOException {
        // A test that wants the bank to launch a browser of its own overrides the property.
        Stream<String> start = Stream.of(
                "-Dbank.chromium=off",
                "-jar",
                CHECKOUT.resolve("examples/bank/target/bank.jar").toString(),
                "--server.port=0");
        return new HostProcess(folder, Stream.concat(start, Stream.of(settings)).toArray(String[]::new));
    }

    @Override
    public String mount() {
        return mount;
    }

    public String log() throws IOException {
        return new String(Files.readAllBytes(log), UTF_8);
    }

    /** The processes that it has started, and theirs. */
    public List<ProcessHandle> descendants() {
        return process.descendants().toList();
    }

    /** Writes a line to its standard input. */
    public void tell(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** As {@code kill -9}. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().completeOnTimeout(process, 30, TimeUnit.SECONDS).join();
        kill();
    }
}
