package dev.runboard.cli.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.cli.child.Scratch;
import dev.runboard.cli.project.BuildResult;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.model.Ansi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles a module's main code, with the modules that it needs. It asks for the dependencies only the first time. */
public final class MavenBuild {
    private static final String LIST_DEPENDENCIES = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:list";
    private static final Pattern DEPENDENCY = Pattern.compile(
            "\\s+\\S+?:(?:compile|runtime|provided|system):(.+?)(?: \\(optional\\))?(?: -- module .*)?");

    private final MavenProject project;
    private final List<String> arguments;
    private @Nullable List<Path> dependencies;

    public MavenBuild(MavenProject project, List<String> arguments) {
        this.project = project;
        this.arguments = arguments;
    }

    public MavenProject project() {
        return project;
    }

    /** Gives the class path, or throws a {@link CommandFailure} with the compiler's errors. */
    public List<Path> compile(BooleanSupplier stop) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Path list = scratch.resolve("dependencies");
            List<String> goals = dependencies == null
                    // Each module writes the file, and the one that was asked for is the last.
                    ? List.of(
                            "compile",
                            LIST_DEPENDENCIES,
                            "-DoutputAbsoluteArtifactFilename",
                            "-DoutputEncoding=UTF-8",
                            "-DoutputFile=" + list)
                    : List.of("compile");
            Optional<BuildResult> failure = Maven.run(
                    project, Stream.concat(arguments.stream(), goals.stream()).toList(), scratch, stop);
            if (failure.isPresent()) {
                throw new CommandFailure("The build failed:\n" + failure.get().explanation());
            }
            if (dependencies == null) {
                dependencies = dependenciesIn(list);
            }
            return Stream.concat(Stream.of(project.classes()), dependencies.stream())
                    .toList();
        }
    }

    private static List<Path> dependenciesIn(Path list) throws IOException {
        return Ansi.strip(new String(Files.readAllBytes(list), UTF_8))
                .lines()
                .map(DEPENDENCY::matcher)
                .filter(Matcher::matches)
                .map(line -> line.group(1).strip())
                .filter(file -> !file.endsWith(".pom") && !file.endsWith("pom.xml"))
                .map(Path::of)
                .toList();
    }
}
