package dev.runboard.outline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeapTest {
    @Test
    void tenRunsOfAHundredThousandTestsAreWatchedAndOpenedIn256Megabytes(@TempDir Path folder) throws Exception {
        Path output = folder.resolve("output");
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        BusyBoard.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        command.environment().keySet().removeIf(name -> name.startsWith("RUNBOARD_"));
        Process board = command.start();
        try {
            assertThat(board.waitFor(10, TimeUnit.MINUTES)).isTrue();
            assertThat(board.exitValue()).as(Files.readString(output)).isZero();
        } finally {
            board.destroyForcibly();
        }
    }
}
