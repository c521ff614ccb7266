package dev.runboard.cli.modelwatch;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.board.ModelsFile;
import dev.runboard.checkout.Checkouts;
import dev.runboard.cli.eventmodel.NameOptions;
import dev.runboard.cli.maven.MavenBuild;
import dev.runboard.cli.maven.MavenProject;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.SafeText;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.json.MalformedJsonException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** A Maven project, whose models are what its application says once it is built and started. */
final class WatchedProject implements Watched {
    private final Path folder;
    private final NameOptions names;
    private final ProjectOptions options;

    /** A POM that is broken for a moment hides its modules, and must stay watched until it is mended. */
    private final Set<Path> everWatched = new HashSet<>();

    private MavenBuild build;

    WatchedProject(Path folder, NameOptions names, ProjectOptions options) {
        this.folder = folder;
        this.names = names;
        this.options = options;
        build = new MavenBuild(new MavenProject(folder), options.mavenArguments);
        List<Path> modules = build.project().modulesInstead();
        if (!modules.isEmpty()) {
            throw new CommandFailure(folder + " only gathers modules. Name the one with the application:"
                    + modules.stream().map(module -> "\n  " + module).collect(Collectors.joining()));
        }
    }

    @Override
    public List<Path> inputs() {
        everWatched.addAll(build.project().inputs());
        return List.copyOf(everWatched);
    }

    @Override
    public List<ModelDocument> read(Set<Path> changed, BooleanSupplier stop) {
        if (changed.stream().anyMatch(file -> file.endsWith("pom.xml"))) {
            build = new MavenBuild(new MavenProject(folder), options.mavenArguments);
        }
        MavenProject project = build.project();
        try {
            Output.remark("Building and starting " + SafeText.oneLine(project.name()) + ".");
            ModelsFile said = ApplicationStart.ask(project, build.compile(stop), options, stop);
            said.warnings().forEach(warning -> Output.remark("Warning: " + SafeText.oneLine(warning)));
            if (said.models().isEmpty() && !said.warnings().isEmpty()) {
                throw new CommandFailure("Those mistakes left the application with no model. Mend them.");
            }
            if (said.models().isEmpty()) {
                Output.remark("The application describes no slice. Declare one with an EventModel or @Slice.");
            }
            return said.models().stream()
                    .map(document -> asPushed(document, said.models().get(0).name(), project))
                    .toList();
        } catch (IOException | MalformedJsonException e) {
            throw new CommandFailure(
                    "The application cannot be asked for its model (" + e
                            + "). Check JAVA_HOME, the space for temporary files, and that its Runboard is of this command's version.");
        }
    }

    /** Every application calls its sources the same, and several may share a model. */
    private ModelDocument asPushed(ModelDocument document, String own, MavenProject project) {
        return new ModelDocument(
                document.name().equals(own) ? requireNonNullElse(names.name(), own) : document.name(),
                requireNonNullElse(names.source(), project.name()) + "/" + document.source(),
                Checkouts.containing(folder).orElse(null),
                document.chapters(),
                document.slices(),
                document.partial());
    }
}
