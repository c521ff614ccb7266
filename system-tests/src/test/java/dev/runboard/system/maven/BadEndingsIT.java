package dev.runboard.system.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.model.Fault;
import dev.runboard.model.Lane;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadEndingsIT {
    @TempDir
    Path folder;

    @Test
    void anExitOrAHaltInMidRunIsNoPassAndASelectionIsPartial() throws IOException {
        Path project = MavenBuild.copyOfSample(folder);
        try (StandaloneBoard board = new StandaloneBoard(folder.resolve("home"));
                MavenBuild build = new MavenBuild(
                        project,
                        folder.resolve("home"),
                        "test",
                        "-pl",
                        "till",
                        "-Dtest=Exits,Halts",
                        "-DforkCount=2",
                        "-Drunboard.tag=endings")) {
            await().atMost(Duration.ofMinutes(6))
                    .until(() -> !build.isRunning()
                            || board.tagged("endings").stream()
                                    .anyMatch(run -> run.counts().total() == 2
                                            && run.faults() == 1
                                            && board.outline(run, TestCase.class).stream()
                                                    .allMatch(test -> test.attempts() == 1)));
            Files.createFile(project.resolve("till/seen"));
            build.awaitExit();

            RunSummary run = board.awaitVerdict("endings");
            assertThat(run.status()).isNotEqualTo(RunStatus.PASSED);
            assertThat(run.partial()).isTrue();
            assertThat(run.suite()).isEqualTo("shop");
            assertThat(run.counts().noResult()).isEqualTo(2);
            assertThat(board.outline(run, Fault.class))
                    .singleElement()
                    .extracting(fault -> fault.failure().stack())
                    .asString()
                    .contains("System.exit", "com.acme.till.Exits.leaves");
            assertThat(board.outline(run, Lane.class))
                    .extracting(lane -> lane.lost() != null)
                    .containsExactlyInAnyOrder(true, false);
        }
    }

    @Test
    void theExtensionTellsOfAModuleThatDoesNotCompileButNotAgainOfATestThatThrew() throws IOException {
        Path project = MavenBuild.copyOfSample(folder);
        Files.writeString(
                project.resolve("till/src/test/java/Throws.java"),
                "class Throws { @org.junit.jupiter.api.Test void it() { throw new IllegalStateException(); } }");
        Files.writeString(project.resolve("legacy/src/test/java/Broken.java"), "class Broken { Missing field; }");
        try (StandaloneBoard board = new StandaloneBoard(folder.resolve("home"));
                MavenBuild build = new MavenBuild(
                        project,
                        folder.resolve("home"),
                        "test",
                        "--fail-at-end",
                        "-pl",
                        "till,legacy",
                        "-Dtest=Throws",
                        MavenBuild.withExtension(),
                        "-Drunboard.tag=broken")) {
            assertThat(build.awaitExit()).isNotZero();

            RunSummary run = board.awaitVerdict("broken");
            assertThat(run.counts().failed()).as(build.out()).isEqualTo(1);
            assertThat(board.outline(run, Fault.class))
                    .singleElement()
                    .extracting(fault -> fault.failure().message())
                    .asString()
                    .contains("shop-legacy", "Broken.java", "Missing")
                    .doesNotContain("shop-till");
            assertThat(build.err()).doesNotContain("Runboard");
        }
    }

    @Test
    void aBoardThatNeverAnswersCostsTheBuildOneLineOnStandardError() throws IOException {
        try (ServerSocket mute = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
                MavenBuild build = new MavenBuild(
                        MavenBuild.copyOfSample(folder),
                        folder.resolve("home"),
                        "test",
                        "-pl",
                        "till",
                        "-Dtest=CheckoutIT",
                        "-Drunboard.url=http://127.0.0.1:" + mute.getLocalPort(),
                        "-Drunboard.exit-seconds=1")) {
            assertThat(build.awaitExit()).as(build.out()).isZero();

            assertThat(build.surefireCounts().passed()).isEqualTo(1);
            assertThat(build.out()).doesNotContain("Runboard", "going to kill", "Corrupted channel");
            assertThat(build.err().lines().filter(line -> line.contains("Runboard")))
                    .singleElement()
                    .asString()
                    .contains("No board answers at http://127.0.0.1:" + mute.getLocalPort());
        }
    }
}
