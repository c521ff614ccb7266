package dev.runboard.system.war;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.system.harness.War;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The library's only dependency is Runboard, so its jars are what a host takes in. */
class FootprintIT {
    private static List<Path> jars() throws IOException {
        try (Stream<Path> files = Files.list(War.unpacked(War.LIBRARY).resolve("WEB-INF/lib"))) {
            return files.toList();
        }
    }

    @Test
    void aHostTakesInNoDataFormatNoLoggingAndNoSpring() throws IOException {
        assertThat(jars())
                .map(jar -> jar.getFileName().toString().replaceFirst("-\\d.*", ""))
                .containsExactlyInAnyOrder(
                        "runboard-core",
                        "runboard-servlet",
                        "runboard-webcomponents",
                        "jackson-databind",
                        "jackson-core",
                        "jackson-annotations",
                        "awaitility",
                        "hamcrest",
                        "jspecify");
    }

    @ParameterizedTest
    @MethodSource("jars")
    void noJarHasFilesThatAContainerOrSpringWouldServePastTheGate(Path jar) throws IOException {
        try (ZipFile entries = new ZipFile(jar.toFile())) {
            assertThat(entries.stream().map(ZipEntry::getName))
                    .isNotEmpty()
                    .noneMatch(name -> name.matches("(META-INF/resources|resources|static|public)/.*"));
        }
    }
}
