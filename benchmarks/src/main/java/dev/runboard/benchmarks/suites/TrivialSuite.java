package dev.runboard.benchmarks.suites;

import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.process.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compiled Jupiter tests that do next to nothing, so that what a listener adds stands out. */
public final class TrivialSuite implements AutoCloseable {
    /** The file whose appearance lets the paced tests begin. */
    public static final String GO = "go";

    private static final int TESTS_PER_CLASS = 25;

    /** Each fails after a pause that is out of step with any timer, and says at what time of day. */
    private static final String PACED = """
            package paced;

            import java.nio.file.*;
            import org.junit.jupiter.api.*;

            class PacedTest {
                @BeforeAll
                static void waitForTheViewer() throws Exception {
                    while (!Files.exists(Path.of("%s"))) Thread.sleep(20);
                }

                @RepeatedTest(%d)
                void fails(RepetitionInfo turn) throws Exception {
                    Thread.sleep(300 + 37 * turn.getCurrentRepetition());
                    throw new AssertionError("failed at " + System.currentTimeMillis());
                }
            }
            """;

    private final Scratch folder = Scratch.create();

    /** The tests that pass, and after them those that are paced. */
    public TrivialSuite(int passing, int paced) throws IOException {
        List<String> javac = new ArrayList<>(List.of(Program.JAVA + "c", "-d", "classes", "-cp", Libraries.junit()));
        for (Map.Entry<String, String> type : sources(passing).entrySet()) {
            javac.add(write(type.getKey(), type.getValue()));
        }
        if (paced > 0) {
            javac.add(write("PacedTest", PACED.formatted(GO, paced)));
        }
        Program.run(folder.path(), javac);
    }

    /** The classes of the package "counted", by name. */
    static Map<String, String> sources(int passing) {
        Map<String, String> sources = new LinkedHashMap<>();
        for (int first = 0; first < passing; first += TESTS_PER_CLASS) {
            String methods = IntStream.range(first, Math.min(passing, first + TESTS_PER_CLASS))
                    .mapToObj(test -> "@Test void counts%d() { Assertions.assertTrue(%d >= 0); }".formatted(test, test))
                    .collect(Collectors.joining("\n"));
            String name = "Count" + first + "Test";
            sources.put(
                    name,
                    "package counted;\nimport org.junit.jupiter.api.*;\nclass " + name + " {\n" + methods + "\n}\n");
        }
        return sources;
    }

    private String write(String type, String source) throws IOException {
        Files.writeString(folder.resolve(type + ".java"), source);
        return type + ".java";
    }

    /** Starts the tests in a JVM of their own, in this folder. */
    public Program start(Path workingFolder, String libraries, List<String> options) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Program.JAVA, "-cp", folder.resolve("classes") + File.pathSeparator + libraries));
        command.addAll(options);
        command.addAll(List.of(
                "org.junit.platform.console.ConsoleLauncher",
                "execute",
                "--scan-classpath=" + folder.resolve("classes"),
                "--config=junit.jupiter.testclass.order.default=org.junit.jupiter.api.ClassOrderer$ClassName",
                "--details=summary",
                "--disable-banner"));
        return new Program(workingFolder, command);
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }
}
