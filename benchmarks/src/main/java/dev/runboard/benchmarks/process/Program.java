package dev.runboard.benchmarks.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A process that gets none of the caller's Runboard settings, and does not outlive the benchmark. */
public final class Program implements AutoCloseable {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** What a program printed, how long it ran, and the most memory that one of its processes held. */
    public record Ran(String output, double millis, long peakBytes) {}

    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final Duration REST = Duration.ofMillis(500);
    private static final int IDLE_SHARE = 20;

    private final Scratch scratch = Scratch.create();
    private final List<String> command;
    private final Thread stopper = new Thread(this::kill);
    private final Process process;
    private final long began;

    /** Starts it under GNU time, which measures the memory. */
    public Program(Path folder, List<String> command) throws IOException {
        this.command = command;
        List<String> timed = new ArrayList<>(
                List.of("time", "-f", "%M", "-o", scratch.resolve("peak").toString()));
        timed.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(timed)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(scratch.resolve("output").toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("RUNBOARD_"));
        builder.environment().put("ALLURE_NO_ANALYTICS", "true");
        began = System.nanoTime();
        process = builder.start();
        Runtime.getRuntime().addShutdownHook(stopper);
    }

    /** Runs it to its end, which must be a success. */
    public static Ran run(Path folder, List<String> command) throws IOException {
        try (Program program = new Program(folder, command)) {
            return program.awaitExit(0);
        }
    }

    public Ran awaitExit(int expected) throws IOException {
        process.onExit()
                .completeOnTimeout(process, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
        double millis = Samples.millisSince(began);
        if (process.isAlive() || process.exitValue() != expected) {
            String end = process.isAlive()
                    ? "ran for over " + PATIENCE.toMinutes() + " minutes"
                    : "ended with " + process.exitValue();
            throw new IOException(command + " " + end + ":\n" + output());
        }
        List<String> peak = Files.readAllLines(scratch.resolve("peak"));
        return new Ran(output(), millis, 1024 * Long.parseLong(peak.get(peak.size() - 1)));
    }

    /** Waits until its processes have used hardly any processor time for half a second. */
    public void awaitRest() {
        long waitedFrom = System.nanoTime();
        long before;
        long now = busyMillis();
        do {
            Evidence.expect(command + " to come to rest", true, Samples.millisSince(waitedFrom) < PATIENCE.toMillis());
            before = now;
            LockSupport.parkNanos(REST.toNanos());
            now = busyMillis();
        } while (Math.abs(now - before) > REST.toMillis() / IDLE_SHARE);
    }

    private long busyMillis() {
        return process.descendants()
                .flatMap(each -> each.info().totalCpuDuration().stream())
                .mapToLong(Duration::toMillis)
                .sum();
    }

    /** What it has printed so far. */
    public String output() throws IOException {
        return new String(Files.readAllBytes(scratch.resolve("output")), UTF_8);
    }

    private void kill() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() throws IOException {
        kill();
        Runtime.getRuntime().removeShutdownHook(stopper);
        scratch.close();
    }
}
