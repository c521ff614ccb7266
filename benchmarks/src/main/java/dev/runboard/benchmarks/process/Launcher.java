package dev.runboard.benchmarks.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The {@code runboard} command as its script installs it, in a temporary folder that also has its home. */
public final class Launcher implements AutoCloseable {
    private final Scratch prefix = Scratch.create();

    public Launcher() throws IOException {
        Program.run(
                Path.of("."),
                List.of("scripts/install", "--no-build", prefix.path().toString()));
    }

    public Path jar() {
        return prefix.resolve("lib/runboard/runboard.jar");
    }

    public Program.Ran run(Path folder, int exitCode, List<String> arguments) throws IOException {
        List<String> line = new ArrayList<>(List.of(
                "env",
                "RUNBOARD_HOME=" + prefix.resolve("home"),
                prefix.resolve("bin/runboard").toString()));
        line.addAll(arguments);
        try (Program program = new Program(folder, line)) {
            return program.awaitExit(exitCode);
        }
    }

    @Override
    public void close() throws IOException {
        prefix.close();
    }
}
