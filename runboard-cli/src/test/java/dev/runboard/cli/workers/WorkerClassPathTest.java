package dev.runboard.cli.workers;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.cli.child.Scratch;
import dev.runboard.cli.workers.SuppliedHost.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkerClassPathTest {
    private static final String LAUNCHER = "org/junit/platform/launcher/Launcher";
    private static final String LISTENER = "dev/runboard/junit/listener/RunboardListener";

    private final Scratch scratch = new Scratch();
    private final SuppliedHost supplied = new SuppliedHost(scratch);
    private final Path own = scratch.resolve("own");

    WorkerClassPathTest() throws IOException {}

    @AfterEach
    void delete() {
        scratch.close();
    }

    @Test
    void whatIsSuppliedComesAfterTheProjectsOwn() throws IOException {
        assertThat(completed(LAUNCHER))
                .startsWith(own)
                .containsAll(supplied.classPathOf(Part.RUNBOARD))
                .containsAll(supplied.classPathOf(Part.JACKSON));
    }

    @Test
    void aProjectThatHasItAllGetsNothing() throws IOException {
        assertThat(completed(
                        LAUNCHER,
                        LISTENER,
                        "dev/runboard/junit/host/TestHost",
                        "org/awaitility/Awaitility",
                        "com/fasterxml/jackson/databind/ObjectMapper"))
                .containsExactly(own);
    }

    @Test
    void aPartOfJacksonGivesWayToTheWhole() throws IOException {
        assertThat(completed(LAUNCHER, "com/fasterxml/jackson/annotation/JsonProperty")
                        .subList(0, 3))
                .isEqualTo(supplied.classPathOf(Part.JACKSON));
    }

    @Test
    void aListenerWithNoTestHostIsNamed() {
        assertThatThrownBy(() -> completed(LAUNCHER, LISTENER))
                .hasMessageContainingAll(own.toString(), "has no resident runners");
    }

    @Test
    void aMissingLauncherIsAskedFor() {
        assertThatThrownBy(this::completed).hasMessageContaining("org.junit.platform:junit-platform-launcher");
    }

    private List<Path> completed(String... classes) throws IOException {
        for (String name : classes) {
            Path file = own.resolve(name + ".class");
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.createFile(file);
        }
        return WorkerClassPath.of(List.of(own), supplied);
    }
}
