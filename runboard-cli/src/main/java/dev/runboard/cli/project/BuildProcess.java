package dev.runboard.cli.project;

import dev.runboard.cli.child.ChildProcess;
import dev.runboard.cli.child.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Runs a build tool to its end. */
public final class BuildProcess {
    private BuildProcess() {}

    /** Gives the failure, if there is one. It throws if the program cannot be started. */
    public static Optional<BuildResult> run(List<String> command, Path folder, Scratch scratch, BooleanSupplier stop)
            throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                // A tool that asks a question would wait for ever.
                .redirectInput(Files.createFile(scratch.resolve("no-input")).toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("RUNBOARD_"));
        ChildProcess build = new ChildProcess(builder, scratch.resolve("build.log"));
        build.await(stop);
        Optional<Integer> code = build.exitCode();
        // A build that ended by itself may leave a daemon on purpose, as Gradle does.
        if (code.isEmpty()) {
            build.close();
        }
        if (code.equals(Optional.of(0))) {
            return Optional.empty();
        }
        BuildResult failure = BuildErrors.in(build.output(), folder);
        return Optional.of(
                "".equals(failure.output()) && code.isPresent()
                        ? BuildResult.failed("The build ended with exit code " + code.get() + ", and gave no reason.")
                        : failure);
    }
}
