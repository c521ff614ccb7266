package dev.runboard.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.RunEvent;
import dev.runboard.model.SourceFile;
import dev.runboard.model.SourcePointer;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFilesTest {
    @TempDir
    Path module;

    static final class Packed {}

    @Test
    void findsTextPackedInTheJar() throws Exception {
        assertThat(linesFromJar(Map.of("com/acme/Foo.java", "packed"))).containsExactly("packed");
    }

    @Test
    void findsTextInTheCheckoutThatTheJarWasBuiltIn() throws Exception {
        Files.writeString(
                Files.createDirectories(module.resolve("my app/src/main/java/com/acme"))
                        .resolve("Foo.java"),
                "one\r\ntwo");
        assertThat(linesFromJar(Map.of())).containsExactly("one", "two");
    }

    @Test
    void givesNoLinesWhenThereIsNoText() throws Exception {
        assertThat(linesFromJar(Map.of())).isEmpty();
    }

    @Test
    void aFileThatIsNewerThanItsClassesIsMarkedAndALongOneIsCut() throws Exception {
        Path file = Files.createDirectories(module.resolve("my app/src/main/java/com/acme"))
                .resolve("Foo.java");
        Files.writeString(file, "x ".repeat(900) + "\n".repeat(10_005));
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        assertThat(keptFromJar().stale()).isFalse();
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().plusSeconds(60)));
        SourceFile kept = keptFromJar();
        assertThat(kept.stale()).isTrue();
        assertThat(kept.omitted()).isEqualTo(5);
        assertThat(kept.lines()).hasSize(10_000).first().asString().endsWith("(800 more characters)");
    }

    private SourceFile keptFromJar() throws Exception {
        List<RunEvent> events = new ArrayList<>();
        return fromJar(Map.of(), place -> {
            var sources = new RunSources(Repository.UNKNOWN, event -> events.add(event.get()));
            sources.pointTo(place);
            sources.finish();
            return ((RunEvent.SourceKept) events.get(1)).source();
        });
    }

    private List<String> linesFromJar(Map<String, String> resources) throws Exception {
        return fromJar(resources, new SourceFiles()::linesOf);
    }

    private <T> T fromJar(Map<String, String> resources, Function<Place, T> read) throws Exception {
        Path jar = Files.createDirectories(module.resolve("my app/target")).resolve("app.jar");
        String classFile = Packed.class.getName().replace('.', '/') + ".class";
        try (var out = new JarOutputStream(Files.newOutputStream(jar));
                InputStream code = Packed.class.getResourceAsStream("/" + classFile)) {
            out.putNextEntry(new JarEntry(classFile));
            code.transferTo(out);
            for (var resource : resources.entrySet()) {
                out.putNextEntry(new JarEntry(resource.getKey()));
                out.write(resource.getValue().getBytes(UTF_8));
            }
        }
        try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            return read.apply(
                    new Place(loader.loadClass(Packed.class.getName()), new SourcePointer("com/acme/Foo.java", 1)));
        }
    }
}
