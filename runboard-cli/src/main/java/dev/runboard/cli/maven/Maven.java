package dev.runboard.cli.maven;

import dev.runboard.cli.child.Scratch;
import dev.runboard.cli.project.BuildProcess;
import dev.runboard.cli.project.BuildResult;
import dev.runboard.cli.terminal.CommandFailure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Starts Maven for a project: its wrapper if it has one. */
final class Maven {
    private Maven() {}

    /** Builds the module with those that it needs. Gives the failure, if there is one. */
    static Optional<BuildResult> run(
            MavenProject project, List<String> arguments, Scratch scratch, BooleanSupplier stop) {
        Path root = project.root();
        List<String> command = new ArrayList<>(List.of(program(root), "--batch-mode", "-Dstyle.color=never"));
        // To name a module that gathers others would leave those out.
        if (!root.equals(project.folder()) && project.modulesInstead().isEmpty()) {
            command.addAll(
                    List.of("--projects", root.relativize(project.folder()).toString(), "--also-make"));
        }
        command.addAll(arguments);
        try {
            return BuildProcess.run(command, root, scratch, stop);
        } catch (IOException e) {
            throw new CommandFailure("Maven cannot be started (" + e.getMessage()
                    + "). Put mvn on the PATH, or add the Maven wrapper to the project.");
        }
    }

    private static String program(Path root) {
        String ending = File.separatorChar == '\\' ? ".cmd" : "";
        Path wrapper = root.resolve("mvnw" + ending);
        return Files.isExecutable(wrapper) ? wrapper.toString() : "mvn" + ending;
    }
}
