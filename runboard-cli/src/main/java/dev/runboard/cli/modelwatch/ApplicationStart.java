package dev.runboard.cli.modelwatch;

import dev.runboard.board.ModelsFile;
import dev.runboard.cli.child.ChildJvm;
import dev.runboard.cli.child.ChildProcess;
import dev.runboard.cli.child.Scratch;
import dev.runboard.cli.maven.MainClass;
import dev.runboard.cli.maven.MavenProject;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.zip.ZipFile;

/** Starts an application just long enough for its console to write down its Event Models. */
final class ApplicationStart {
    private static final int LINES_SHOWN = 25;
    private static final String CORE = "dev/runboard/Runboard.class";

    /** It must take no port that the running application has, and be out of other machines' reach. */
    private static final List<String> OUT_OF_THE_WAY = List.of(
            "-Drunboard.enabled=true",
            "-Dserver.address=127.0.0.1",
            "-Dserver.port=0",
            "-Dmanagement.server.port=-1",
            "-Dspring.devtools.restart.enabled=false",
            "-Dspring.devtools.livereload.enabled=false",
            "-Dmicronaut.server.host=127.0.0.1",
            "-Dmicronaut.server.port=-1");

    private ApplicationStart() {}

    static ModelsFile ask(MavenProject project, List<Path> classPath, ProjectOptions options, BooleanSupplier stop)
            throws IOException {
        requireRunboard(project, classPath);
        String main = options.main != null ? options.main : MainClass.of(project, classPath);
        try (Scratch scratch = new Scratch()) {
            Path file = scratch.resolve("models.json");
            List<String> jvm = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1"));
            jvm.addAll(OUT_OF_THE_WAY);
            jvm.addAll(options.jvmArguments);
            jvm.addAll(List.of("-Drunboard.home=" + scratch.resolve("home"), "-Drunboard.event-model-file=" + file));
            ProcessBuilder builder = ChildJvm.of(jvm, classPath, main, options.variables, scratch)
                    .directory(project.folder().toFile());
            try (ChildProcess application = new ChildProcess(builder, scratch.resolve("application.log"))) {
                BooleanSupplier timeIsUp = options.startLimit.start();
                application.await(() -> Files.exists(file) || timeIsUp.getAsBoolean() || stop.getAsBoolean());
                if (!Files.exists(file)) {
                    throw new CommandFailure(main
                            + application
                                    .exitCode()
                                    .map(
                                            code -> " ended with the exit code " + code
                                                    + " before its console was up. If it needs settings, give them with --jvm-arg or --env.")
                                    .orElse(" had no console up within " + options.startLimit.text()
                                            + ". If it is only slow, raise --start-timeout.")
                            + lastWords(application.output()));
                }
                return Json.read(Files.readAllBytes(file), ModelsFile.class);
            }
        }
    }

    /** An application that cannot answer is not started at all. */
    private static void requireRunboard(MavenProject project, List<Path> classPath) {
        if (classPath.stream().noneMatch(ApplicationStart::holdsRunboard)) {
            throw new CommandFailure(
                    project.name()
                            + " does not have Runboard on its main class path, so it cannot describe itself. Add runboard-servlet or runboard-micronaut to its dependencies.");
        }
    }

    private static boolean holdsRunboard(Path entry) {
        if (Files.isDirectory(entry)) {
            return Files.exists(entry.resolve(CORE));
        }
        try (ZipFile jar = new ZipFile(entry.toFile())) {
            return jar.getEntry(CORE) != null;
        } catch (IOException noJar) {
            return false;
        }
    }

    private static String lastWords(List<String> output) {
        List<String> lines = output.stream()
                .filter(line -> !line.isBlank() && !line.matches("\\s+(at .*|\\.\\.\\. \\d+ .*)"))
                .toList();
        return lines.isEmpty()
                ? ""
                : " Its last output:\n  "
                        + String.join("\n  ", lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size()));
    }
}
