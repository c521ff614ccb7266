package dev.runboard.benchmarks.suites;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Jupiter tests that do next to nothing, so that what a listener adds stands out. */
public final class TrivialSuite {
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

    private TrivialSuite() {}

    /** The tests that pass, and after them those that are paced. */
    public static JupiterSuite compile(int passing, int paced) throws IOException {
        Map<String, String> sources = sources(passing);
        if (paced > 0) {
            sources.put("PacedTest", PACED.formatted(GO, paced));
        }
        return new JupiterSuite(sources);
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
}
