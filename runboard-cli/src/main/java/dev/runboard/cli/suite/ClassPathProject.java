package dev.runboard.cli.suite;

import dev.runboard.checkout.Project;
import dev.runboard.cli.child.Scratch;
import dev.runboard.cli.project.BuildProcess;
import dev.runboard.cli.project.BuildResult;
import dev.runboard.cli.project.BuiltSuite;
import dev.runboard.cli.project.SuiteProject;
import dev.runboard.cli.project.SuiteSettings;
import dev.runboard.cli.project.TestModule;
import dev.runboard.cli.terminal.CommandFailure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Tests on a given class path. With no command to build it, a change of its classes is a rebuild by somebody else. */
record ClassPathProject(
        Path folder,
        GivenClassPath classPath,
        @Nullable String givenName,
        @Nullable String command,
        Set<Path> sources) implements SuiteProject {

    @Override
    public String suite() {
        return suiteOf(List.of());
    }

    private String suiteOf(List<TestModule> modules) {
        return Optional.ofNullable(givenName)
                .or(() -> SuiteSettings.of(modules, "suite"))
                .orElseGet(() -> Project.in(folder).name());
    }

    @Override
    public Path workspace() {
        return folder;
    }

    @Override
    public List<String> recipe() {
        return List.of(suite(), classPath.toString(), String.valueOf(command), sources.toString());
    }

    @Override
    public Set<Path> inputs() {
        if (command != null) {
            return sources;
        }
        Set<Path> classes = new HashSet<>();
        classPath.file().ifPresent(classes::add);
        try {
            classes.addAll(classPath.entries());
        } catch (CommandFailure cleaned) {
            // The build says so, and the file is watched until it is back.
        }
        return classes;
    }

    @Override
    public BuildResult build(BooleanSupplier stop) throws IOException {
        if (command != null) {
            List<String> shell =
                    File.separatorChar == '\\' ? List.of("cmd", "/c", command) : List.of("sh", "-c", command);
            try (Scratch scratch = new Scratch()) {
                Optional<BuildResult> failure = BuildProcess.run(shell, folder, scratch, stop);
                if (failure.isPresent()) {
                    return failure.get();
                }
            }
        }
        try {
            List<TestModule> modules = List.of(classPath.module());
            boolean oneOfSeveral = modules.get(0).name() != null;
            return BuildResult.of(new BuiltSuite(
                    suiteOf(modules), folder, modules, oneOfSeveral, List.of(), System.currentTimeMillis()));
        } catch (CommandFailure noTests) {
            return BuildResult.failed(String.valueOf(noTests.getMessage()));
        }
    }
}
