package dev.runboard.cli.modelwatch;

import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.eventmodel.NameOptions;
import dev.runboard.cli.maven.MavenProject;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Interruption;
import dev.runboard.cli.terminal.Output;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.cli.watch.FileWatch;
import dev.runboard.eventmodel.document.ModelDocument;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Pushes a model at once and after each change, until it is stopped. */
@Command(
        name = "watch-event-model",
        description = {
            "Pushes an Event Model now and after each change, from a file or a Maven project.",
            "For a project, each change builds it and starts its application for a moment."
        },
        footer = {
            "  runboard watch-event-model docs/checkout.yaml --name shop",
            "  runboard watch-event-model . --jvm-arg=-Dspring.profiles.active=local"
        })
public final class WatchEventModelCommand implements Callable<Integer> {
    private static final TimeLimit BETWEEN_CHECKS = new TimeLimit(Duration.ofSeconds(1), "1s");

    @Parameters(
            paramLabel = "FILE_OR_PROJECT",
            description = "A model file, or the folder of an application's pom.xml.")
    Path path = Path.of("");

    @Mixin
    NameOptions names = new NameOptions();

    @Mixin
    ProjectOptions project = new ProjectOptions();

    @Option(
            names = {"-p", "--port"},
            paramLabel = "PORT",
            description = "The port of the board that it serves if none answers. Otherwise 5525, or any free one.")
    @Nullable
    Integer port;

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public Integer call() {
        return Interruption.around(this::watch);
    }

    private int watch(Interruption interruption) {

        names.requireValid();
        Watched watched = watched();
        try (Destination destination = Destination.choose(options, port)) {
            Mirror mirror = new Mirror(destination, names.name() == null);
            FileWatch files = new FileWatch(watched::inputs);
            Output.remark("Watching " + path + ". Ctrl-C stops.");
            Set<Path> changed = Set.of(path);
            BooleanSupplier checkIsDue = BETWEEN_CHECKS.start();
            while (!interruption.isAsked()) {
                if (!changed.isEmpty()) {
                    read(watched, changed, interruption).ifPresent(mirror::want);
                }
                if (!interruption.isAsked() && (!changed.isEmpty() || checkIsDue.getAsBoolean())) {
                    mirror.catchUp();
                    checkIsDue = BETWEEN_CHECKS.start();
                }
                interruption.pause(files.pauseMillis());
                changed = files.look();
            }
        }
        return ExitCode.DONE;
    }

    private Watched watched() {
        Optional<Path> folder = MavenProject.folderOf(path);
        if (folder.isPresent()) {
            return new WatchedProject(folder.get(), names, project);
        }
        if (!Files.isRegularFile(path)) {
            throw new CommandFailure(path + (Files.isDirectory(path) ? " has no pom.xml." : " is no file.")
                    + " Name a model file, or the folder of a Maven project.");
        }
        if (project.anyGiven()) {
            throw new CommandFailure("--main, --maven-arg, --jvm-arg and --env are for a project, and " + path
                    + " is a file. Leave them out.");
        }
        return new Watched.File(path, names);
    }

    private static Optional<List<ModelDocument>> read(Watched watched, Set<Path> changed, Interruption interruption) {
        try {
            return Optional.of(watched.read(changed, interruption::isAsked));
        } catch (CommandFailure broken) {
            if (!interruption.isAsked()) {
                Output.remark(broken.getMessage() + "\nThe board keeps what it had. Still watching.");
            }
            return Optional.empty();
        }
    }
}
