package dev.runboard.cli.maven;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.checkout.Poms;
import dev.runboard.checkout.Project;
import dev.runboard.cli.child.Scratch;
import dev.runboard.cli.project.BuildResult;
import dev.runboard.cli.project.BuiltSuite;
import dev.runboard.cli.project.SuiteProject;
import dev.runboard.cli.project.SuiteSettings;
import dev.runboard.cli.project.TestModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tests of a Maven project. One execution of Maven compiles them and tells how Surefire would run them. */
public final class MavenSuite implements SuiteProject {
    private final Path folder;
    private final List<String> arguments;
    private final @Nullable String givenName;
    private final Set<Path> inputs = new HashSet<>();

    /** The folder is the real path of a module, or of one that gathers modules. */
    public MavenSuite(Path folder, List<String> arguments, @Nullable String suite) {
        this.folder = folder;
        this.arguments = List.copyOf(arguments);
        givenName = suite;
    }

    @Override
    public Path folder() {
        return folder;
    }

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
        return new MavenProject(folder).root();
    }

    @Override
    public List<String> recipe() {
        return Stream.concat(Stream.of("mvn", suite()), arguments.stream()).toList();
    }

    @Override
    public Set<Path> inputs() {
        MavenProject project = new MavenProject(folder);
        inputs.addAll(project.inputs());
        inputs.addAll(project.testInputs());
        return Set.copyOf(inputs);
    }

    @Override
    public BuildResult build(BooleanSupplier stop) throws IOException {
        MavenProject project = new MavenProject(folder);
        try (Scratch scratch = new Scratch()) {
            Path described = Files.createDirectory(scratch.resolve("modules"));
            List<String> all = Extension.addedTo(arguments, described, scratch);
            all.add("process-test-classes");
            Optional<BuildResult> failure = Maven.run(project, all, scratch, stop);
            List<Xml> modules;
            try (Stream<Path> files = Files.list(described)) {
                modules =
                        files.sorted().flatMap(file -> Xml.read(file).stream()).toList();
            }
            modules.stream().flatMap(module -> module.all("input")).forEach(input -> inputs.add(Path.of(input.text())));
            return failure.isPresent() ? failure.get() : describe(project, modules);
        }
    }

    private BuildResult describe(MavenProject project, List<Xml> described) throws IOException {
        if (described.isEmpty()) {
            return BuildResult.failed(
                    "Maven built the project, but did not load Runboard's extension, which describes it."
                            + " Use Maven 3.6 or later on Java 17 or later, or give --class-path.");
        }
        List<TestModule> modules = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (Xml module : described) {
            Path at = Path.of(module.value("folder").orElseThrow());
            if (!project.gathers(at)) {
                continue;
            }
            Project named = Project.ofMaven(Poms.rootAbove(folder), at);
            String name = requireNonNullElse(named.module(), named.name());
            Optional<String> fault = module.value("fault");
            if (fault.isPresent()) {
                return BuildResult.failed("Maven cannot tell how to run the tests of " + name + ": " + fault.get()
                        + "\nSee whether \"mvn test\" can run them.");
            }
            List<Xml> executions = module.all("execution")
                    .filter(execution -> execution.value("classPath").isPresent())
                    .toList();
            if (!executions.isEmpty()) {
                Surefire surefire = new Surefire(module, executions.get(0));
                modules.add(surefire.testModule(named.module()));
                Stream.concat(
                                surefire.notFollowed().stream(),
                                executions.stream()
                                        .skip(1)
                                        .map(more ->
                                                "execution " + more.value("id").orElse("")))
                        .forEach(part ->
                                warnings.add("A runner does not follow Surefire's " + part + " in " + name + "."));
            }
        }
        boolean partial = !project.root().equals(folder)
                || arguments.stream()
                        .anyMatch(each -> each.matches("(-pl|--projects|-rf|--resume-from|-D(test|groups)=).*"));
        return BuildResult.of(
                new BuiltSuite(suiteOf(modules), folder, modules, partial, warnings, System.currentTimeMillis()));
    }
}
