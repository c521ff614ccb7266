package dev.runboard.junit.launch;

import dev.runboard.checkout.Poms;
import dev.runboard.checkout.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the Maven execution that runs these tests. */
final class MavenBuild {
    private MavenBuild() {}

    static Build of(Optional<ProcessHandle> maven, Surroundings here) {
        List<String> arguments = maven.map(Ancestors::argumentsOf).orElse(List.of());
        MavenCommand command = MavenCommand.in(arguments, here.variable("MAVEN_CMD_LINE_ARGS"));
        Optional<String> daemonId = property(arguments, "mvnd.id");
        Path started = maven.filter(process -> daemonId.isEmpty())
                .flatMap(Ancestors::folderOf)
                .or(() ->
                        property(arguments, "maven.multiModuleProjectDirectory").map(Path::of))
                .map(command::projectFolder)
                .filter(Poms::isIn)
                .orElseGet(() -> Poms.rootAbove(here.folder()));
        Path root = Poms.rootAbove(started);
        boolean partial = command.selects()
                || !root.equals(started)
                || Stream.of("test", "it.test", "groups")
                        .anyMatch(key -> !here.property(key).isEmpty());
        Project project = Project.ofMaven(root, here.folder());
        if (maven.isEmpty()) {
            return Build.alone(command.label("mvn"), partial, project);
        }
        if (daemonId.isEmpty()) {
            return Build.runBy(maven.get(), command.label("mvn"), partial, project);
        }
        Optional<Long> request = property(arguments, "mvnd.daemonStorage")
                .flatMap(storage -> DaemonLog.latest(
                        Path.of(storage, "daemon-" + daemonId.get() + ".log"), "Request received: BuildRequest"));
        return Build.servedBy(maven.get(), request, command.label("mvnd"), partial, project);
    }

    private static Optional<String> property(List<String> arguments, String key) {
        String start = "-D" + key + "=";
        return arguments.stream()
                .filter(each -> each.startsWith(start))
                .map(each -> each.substring(start.length()))
                .findFirst();
    }
}
