package dev.runboard.system.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.model.Counts;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeSuiteIT {
    private static final int CLASSES = 100;
    private static final int METHODS = 100;

    @Test
    void tenThousandTestsInTwoReusedForksWithRerunsShowLiveWithSurefiresCounts(@TempDir Path folder)
            throws IOException {
        Path project = MavenBuild.copyOfSample(folder);
        Path sources = Files.createDirectories(project.resolve("till/src/test/java/generated"));
        for (int i = 0; i < CLASSES; i++) {
            Files.writeString(sources.resolve("Part" + i + "Test.java"), source(i));
        }
        try (StandaloneBoard board = new StandaloneBoard(folder.resolve("home"));
                MavenBuild build = new MavenBuild(
                        project,
                        folder.resolve("home"),
                        "test",
                        "-pl",
                        "till",
                        "-Dtest=Part*Test",
                        "-DforkCount=2",
                        "-DreuseForks=true",
                        "-Dmaven.test.failure.ignore",
                        "-Drunboard.tag=large")) {
            await().atMost(Duration.ofMinutes(6))
                    .until(() -> !build.isRunning()
                            || board.tagged("large").stream()
                                    .anyMatch(run -> run.counts().passed() > 0));
            assertThat(board.tagged("large"))
                    .as(build.out())
                    .extracting(RunSummary::status)
                    .containsExactly(RunStatus.RUNNING);
            Files.createFile(project.resolve("till/seen"));
            assertThat(build.awaitExit()).isZero();

            RunSummary run = board.awaitVerdict("large");
            assertThat(run.counts())
                    .isEqualTo(build.surefireCounts())
                    .isEqualTo(new Counts(10_000, 9_860, 20, 20, 100, 0, 0));
            assertThat(run)
                    .extracting(RunSummary::lanes, RunSummary::lostEvents)
                    .containsExactly(2, 0L);
        }
    }

    /** Every class skips a test, and every fifth has one that fails and one that fails once. The last waits to be seen. */
    private static String source(int part) {
        StringBuilder source = new StringBuilder(
                "package generated; import org.junit.jupiter.api.*; class Part" + part + "Test { static int tries;\n");
        for (int method = 0; method < METHODS; method++) {
            String body = switch (method) {
                case 0 -> "Assumptions.abort();";
                case 1 -> part % 5 == 0 ? "Assertions.assertEquals(1, 2);" : "";
                case 2 -> part % 5 == 0 ? "Assertions.assertTrue(++tries > 1);" : "";
                case 3 -> part == CLASSES - 1 ? "while (!new java.io.File(\"seen\").exists()) Thread.sleep(20);" : "";
                default -> "";
            };
            source.append("@Test void case%d() throws Exception { %s }\n".formatted(method, body));
        }
        return source.append("}").toString();
    }
}
