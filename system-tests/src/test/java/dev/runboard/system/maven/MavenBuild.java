package dev.runboard.system.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.runboard.model.Counts;
import dev.runboard.system.harness.HostProcess;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A real {@code mvn} over a copy of the sample project, with the listener as this checkout has just built it. */
final class MavenBuild implements AutoCloseable {
    private static final Path SAMPLES = HostProcess.CHECKOUT.resolve("system-tests/src/test/projects");
    private static final Pattern TOTALS = Pattern.compile(
            "(?m)Tests run: (\\d+), Failures: (\\d+), Errors: (\\d+), Skipped: (\\d+)(?:, Flakes: (\\d+))?\\r?$");

    private final Process process;
    private final Path out;
    private final Path err;

    /** It can find only the boards that are announced in {@code home}. */
    MavenBuild(Path project, Path home, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("maven.home"), "bin", "mvn").toString(),
                "--batch-mode",
                "--no-transfer-progress",
                "-Dmaven.repo.local=" + System.getProperty("localRepository"),
                "-Dlistener=" + listener(),
                "-Drunboard.home=" + home,
                // A busy machine must not pass for a board that hangs.
                "-Drunboard.exit-seconds=25"));
        command.addAll(List.of(arguments));
        out = Files.createTempFile(project, "out", ".log");
        err = Files.createTempFile(project, "err", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        process = isolated(builder).start();
    }

    /** Gives a process that is or starts Maven the Maven and the JDK of this build, and none of its settings. */
    static ProcessBuilder isolated(ProcessBuilder builder) {
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.matches("RUNBOARD_.*|MAVEN_.*"));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put(
                "PATH",
                Path.of(System.getProperty("maven.home"), "bin") + File.pathSeparator + environment.get("PATH"));
        environment.put("MAVEN_OPTS", "-XX:+UseSerialGC -XX:TieredStopAtLevel=1");
        // As if the build around this test had it set: every build here is a nested one, and must not join by it.
        environment.put("RUNBOARD_RUN_ID", "the-outer-build");
        return builder;
    }

    static Path copyOfSample(Path folder) throws IOException {
        return copyOf("shop", folder.resolve("project"));
    }

    static Path copyOf(String name, Path copy) throws IOException {
        Path sample = SAMPLES.resolve(name);
        try (Stream<Path> files = Files.walk(sample)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(sample.relativize(file).toString()));
            }
        }
        return copy;
    }

    /** Loads the extension, as a POM's {@code <extension>} would if the artifact were installed. */
    static String withExtension() {
        return "-Dmaven.ext.class.path=" + listener().replace(",", File.pathSeparator);
    }

    private static String listener() {
        Stream<String> own = Stream.of("runboard-junit", "runboard-core")
                .map(module ->
                        HostProcess.CHECKOUT.resolve(module + "/target/classes").toString());
        Stream<String> jackson = Stream.of(ObjectMapper.class, JsonParser.class, JsonProperty.class)
                .map(type -> Path.of(URI.create(type.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toString()))
                        .toString());
        return Stream.concat(own, jackson).collect(Collectors.joining(","));
    }

    boolean isRunning() {
        return process.isAlive();
    }

    int awaitExit() {
        await().atMost(Duration.ofMinutes(6)).until(() -> !process.isAlive());
        return process.exitValue();
    }

    String out() throws IOException {
        return new String(Files.readAllBytes(out), UTF_8);
    }

    String err() throws IOException {
        return new String(Files.readAllBytes(err), UTF_8);
    }

    /** What Surefire and Failsafe printed under "Results", over all modules. */
    Counts surefireCounts() throws IOException {
        int[] sums = new int[6];
        TOTALS.matcher(out()).results().forEach(totals -> {
            for (int i = 1; i < sums.length; i++) {
                sums[i] += totals.group(i) == null ? 0 : Integer.parseInt(totals.group(i));
            }
        });
        int failed = sums[2] + sums[3];
        return new Counts(sums[1], sums[1] - failed - sums[4] - sums[5], sums[5], failed, sums[4], 0, 0);
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
