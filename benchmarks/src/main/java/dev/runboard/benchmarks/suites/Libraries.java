package dev.runboard.benchmarks.suites;

import dev.runboard.benchmarks.process.Cache;
import dev.runboard.benchmarks.process.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The class paths that a suite of Jupiter tests runs with. */
public final class Libraries {
    static final String JUNIT = "5.14.5";
    private static final String JUPITER = dependency("org.junit.jupiter", "junit-jupiter", JUNIT)
            + dependency("org.junit.platform", "junit-platform-console", JUNIT.replaceFirst("5", "1"));

    /** The listener and what it depends on, which this module takes in only to hand them on. */
    private static final Pattern LISTENER =
            Pattern.compile("runboard-(junit|core)|jackson-|jspecify|awaitility|hamcrest");

    private Libraries() {}

    /** Jupiter and the console launcher. */
    public static String junit() throws IOException {
        return resolve(JUPITER);
    }

    public static String junitWith(String group, String artifact, String version) throws IOException {
        return resolve(JUPITER + dependency(group, artifact, version));
    }

    public static String junitWithListener() throws IOException {
        Stream<String> listener = Stream.of(
                        System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> LISTENER.matcher(new File(entry).getName()).lookingAt());
        return Stream.concat(Stream.of(junit()), listener).collect(Collectors.joining(File.pathSeparator));
    }

    private static String dependency(String group, String artifact, String version) {
        return "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></dependency>"
                .formatted(group, artifact, version);
    }

    private static String resolve(String dependencies) throws IOException {
        Path folder = Cache.folder("class-path-" + Integer.toHexString(dependencies.hashCode()));
        Path listed = folder.resolve("class-path");
        if (!Files.exists(listed)) {
            Files.writeString(folder.resolve("pom.xml"), """
                    <project>
                      <modelVersion>4.0.0</modelVersion>
                      <groupId>dev.runboard</groupId><artifactId>measured-suite</artifactId><version>1</version>
                      <dependencies>%s</dependencies>
                    </project>
                    """.formatted(dependencies));
            Program.run(
                    folder,
                    List.of(
                            "mvn",
                            "-q",
                            "-B",
                            "-Dmdep.outputFile=" + listed,
                            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath"));
        }
        return Files.readString(listed).strip();
    }
}
