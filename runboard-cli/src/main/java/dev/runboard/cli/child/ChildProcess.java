package dev.runboard.cli.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A process whose output goes to a file. Closing it ends it and all that it has started. */
public final class ChildProcess implements AutoCloseable {
    private static final long PAUSE_MILLIS = 50;
    private static final int GRACE_SECONDS = 5;
    private static final int MOST_OUTPUT_BYTES = 1 << 20;

    private final Process process;
    private final Path log;

    /** Once a parent has ended, its children can no longer be found. */
    private final Set<ProcessHandle> descendants = new HashSet<>();

    public ChildProcess(ProcessBuilder builder, Path log) throws IOException {
        this.log = log;
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    /** Waits until it ends, or {@code enough} says so. */
    public void await(BooleanSupplier enough) {
        try {
            for (int round = 0;
                    !enough.getAsBoolean() && !process.waitFor(PAUSE_MILLIS, TimeUnit.MILLISECONDS);
                    round++) {
                if (round % 10 == 0) {
                    process.descendants().forEach(descendants::add);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Empty while it runs. */
    public Optional<Integer> exitCode() {
        return process.isAlive() ? Optional.empty() : Optional.of(process.exitValue());
    }

    /** The last megabyte of what it has written. */
    public List<String> output() throws IOException {
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(Math.max(0, Files.size(log) - MOST_OUTPUT_BYTES));
            return new String(in.readNBytes(MOST_OUTPUT_BYTES), UTF_8).lines().toList();
        }
    }

    @Override
    public void close() {
        process.descendants().forEach(descendants::add);
        process.destroy();
        process.onExit()
                .completeOnTimeout(process, GRACE_SECONDS, TimeUnit.SECONDS)
                .join();
        process.descendants().forEach(descendants::add);
        process.destroyForcibly()
                .onExit()
                .completeOnTimeout(process, GRACE_SECONDS, TimeUnit.SECONDS)
                .join();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }
}
