package dev.runboard.cli.suite;

import dev.runboard.cli.maven.MavenProject;
import dev.runboard.cli.maven.MavenSuite;
import dev.runboard.cli.project.SuiteProject;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.TimeLimit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which project {@code watch} and {@code resident} mean, and how it is built. */
public final class SuiteOptions {
    @Parameters(
            arity = "0..1",
            paramLabel = "FOLDER",
            description =
                    "A Maven project or one of its modules, or the working folder for --class-path. Otherwise this one.")
    Path folder = Path.of("");

    @Option(
            names = "--maven-arg",
            paramLabel = "ARGUMENT",
            description = "Goes to Maven, as in --maven-arg=-Pdev. Repeat it for more.")
    List<String> mavenArguments = new ArrayList<>();

    @Option(
            names = "--suite",
            paramLabel = "NAME",
            description = "The suite's name. Otherwise runboard.suite, or the root project's name.")
    @Nullable
    String suite;

    @Option(
            names = "--class-path",
            paramLabel = "PATH",
            description = "The tests' class path, in place of a Maven project; or @FILE, for a file that holds it.")
    @Nullable
    String classPath;

    @Option(
            names = "--test-root",
            paramLabel = "FOLDER",
            description =
                    "A folder of test classes on that class path. Otherwise those with \"test\" in their path. Repeat it for more.")
    List<Path> testRoots = new ArrayList<>();

    @Option(
            names = "--build",
            paramLabel = "COMMAND",
            description =
                    "A shell command that builds that class path when a source changes. Otherwise the classes are watched.")
    @Nullable
    String build;

    @Option(
            names = "--sources",
            paramLabel = "PATH",
            description = "What --build builds from. Otherwise the src folders and Gradle's files. Repeat it for more.")
    List<Path> sources = new ArrayList<>();

    @Option(
            names = "--build-timeout",
            paramLabel = "TIME",
            defaultValue = "10m",
            converter = TimeLimit.Converter.class,
            description = "How long a build may take: ${DEFAULT-VALUE} unless given.")
    TimeLimit buildLimit = TimeLimit.NONE;

    public TimeLimit buildLimit() {
        return buildLimit;
    }

    /** Throws a {@link CommandFailure} with the reason where there is none. It builds nothing. */
    public SuiteProject project() {
        if (suite != null && suite.isBlank()) {
            throw new CommandFailure("--suite is empty. Give a name, or leave the option out.");
        }
        return classPath == null ? maven() : given(classPath);
    }

    private SuiteProject maven() {
        if (build != null || !sources.isEmpty() || !testRoots.isEmpty()) {
            throw new CommandFailure(
                    "--build, --sources and --test-root go with --class-path. Give that too, or leave them out.");
        }
        Optional<Path> module = MavenProject.folderOf(folder);
        if (module.isEmpty()) {
            throw new CommandFailure(
                    realFolder() + " has no pom.xml. Name the folder of a Maven project. For Gradle or"
                            + " another tool, give the tests' class path with --class-path, as Runboard's docs/runners.md shows.");
        }
        return new MavenSuite(module.get(), mavenArguments, suite);
    }

    private SuiteProject given(String text) {
        if (!mavenArguments.isEmpty()) {
            throw new CommandFailure(
                    "--maven-arg is for a Maven project, and --class-path takes its place. Leave one out.");
        }
        if (build == null ? !sources.isEmpty() : build.isBlank()) {
            throw new CommandFailure(
                    "There is no command to build with. Give one, as in --build \"./gradlew testClasses\".");
        }
        Path real = realFolder();
        GivenClassPath path = new GivenClassPath(real, text, testRoots);
        if (build == null) {
            // Nothing is going to mend it.
            var unused = path.module();
        }
        return new ClassPathProject(
                real, path, suite, build, build == null ? Set.of() : UsualSources.of(real, sources));
    }

    private Path realFolder() {
        try {
            if (Files.isDirectory(folder.toAbsolutePath())) {
                return folder.toRealPath();
            }
        } catch (IOException gone) {
            // Said below.
        }
        throw new CommandFailure(folder + " is no folder. Name the project's folder.");
    }
}
