package dev.runboard.junit.launch;

import dev.runboard.checkout.Project;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the Gradle build that runs these tests. */
final class GradleBuild {
    private static final String COMMAND = "gradle";

    private GradleBuild() {}

    static Build of(Optional<ProcessHandle> gradle, Surroundings here) {
        Project project = Project.ofGradle(here.folder());
        if (gradle.isEmpty()) {
            return Build.alone(COMMAND, here.selected(), project);
        }
        List<String> arguments = Ancestors.argumentsOf(gradle.get());
        if (!arguments.isEmpty() && arguments.stream().noneMatch(each -> each.endsWith(".GradleDaemon"))) {
            return Build.runBy(gradle.get(), COMMAND, here.selected(), project);
        }
        Optional<Long> request = homes(here)
                .flatMap(home -> versionsIn(home.resolve("daemon")))
                .map(version -> version.resolve("daemon-" + gradle.get().pid() + ".out.log"))
                .flatMap(log -> DaemonLog.latest(log, "Received command: Build{").stream())
                .findFirst();
        return Build.servedBy(gradle.get(), request, COMMAND, here.selected(), project);
    }

    /** A worker gets its class path from a file in {@code .tmp} of Gradle's home, wherever that was put. */
    private static Stream<Path> homes(Surroundings here) {
        Stream<Path> told = Ancestors.argumentsOf(ProcessHandle.current()).stream()
                .filter(each -> each.startsWith("@"))
                .map(each -> Path.of(each.substring(1), "..", "..").normalize());
        return Stream.concat(
                told,
                Stream.of(Path.of(here.variable("GRADLE_USER_HOME")), Path.of(here.property("user.home"), ".gradle")));
    }

    private static Stream<Path> versionsIn(Path daemons) {
        return Stream.ofNullable(daemons.toFile().list())
                .flatMap(Arrays::stream)
                .map(daemons::resolve);
    }
}
