package dev.runboard.benchmarks.suites;

import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.process.Scratch;
import dev.runboard.benchmarks.table.Evidence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A built Maven project of trivial Jupiter tests, which does not depend on Runboard. */
public final class MavenSuite implements AutoCloseable {
    public static final String FIRST_TEST = "counted.Count0Test#counts0";

    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>dev.runboard</groupId><artifactId>counted</artifactId><version>1</version>
              <properties>
                <maven.compiler.release>17</maven.compiler.release>
                <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
              </properties>
              <dependencies>
                <dependency>
                  <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>%s</version>
                  <scope>test</scope>
                </dependency>
              </dependencies>
              <build><plugins>
                <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
                <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>
              </plugins></build>
            </project>
            """;

    private final Scratch folder = Scratch.create();

    public MavenSuite(int tests) throws IOException {
        Files.writeString(folder.resolve("pom.xml"), POM.formatted(Libraries.JUNIT));
        Path sources = Files.createDirectories(folder.resolve("src/test/java/counted"));
        for (Map.Entry<String, String> type : TrivialSuite.sources(tests).entrySet()) {
            Files.writeString(sources.resolve(type.getKey() + ".java"), type.getValue());
        }
        Program.run(folder.path(), List.of("mvn", "-B", "test", "-Dtest=" + FIRST_TEST));
    }

    public Path folder() {
        return folder.path();
    }

    /** How many milliseconds Maven takes to run this many tests, offline and with nothing to compile. */
    public double test(int expected, String... arguments) throws IOException {
        Program.Ran ran = Program.run(
                folder.path(),
                Stream.concat(Stream.of("mvn", "-B", "-o", "test"), Stream.of(arguments))
                        .toList());
        Evidence.expect(
                "Maven to run " + expected + " tests",
                true,
                ran.output().contains("Tests run: " + expected + ", Failures: 0"));
        Evidence.expect("Maven to compile", false, ran.output().contains("Compiling "));
        return ran.millis();
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }
}
