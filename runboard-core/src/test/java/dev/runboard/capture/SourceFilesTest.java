package dev.runboard.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.Objects;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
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

    @Test
    void aFileThatOnlyAFailureCameThroughGivesItsExcerptAndNoMore() throws Exception {
        List<SourceFile> kept = new ArrayList<>();
        var excerpts = fromJar(Map.of("com/acme/Foo.java", "1\n2\n3\n4\n5\n6"), place -> {
            var sources = new RunSources(
                    new Repository("https://git.example/{file}", null, null), file -> kept.add(file.get()));
            sources.passThrough(place);
            sources.finish();
            return sources.around(List.of(place), 1);
        });
        assertThat(excerpts.get(0).lines()).containsExactly("1", "2", "3", "4");
        assertThat(kept)
                .filteredOn(Objects::nonNull)
                .containsExactly(new SourceFile(
                        "com/acme/Foo.java",
                        null,
                        List.of(),
                        6,
                        true,
                        false,
                        "https://git.example/com/acme/Foo.java",
                        null));
    }

    @Test
    void anExcerptHidesWhatFilesReadAfterItsOwnShowToBeSecret() throws Exception {
        var texts = Map.of(
                "A.java", "{ enter(\"hunter2\"); }",
                "B.java", "void enter(String typed) { press(typed); }",
                "C.java", "void press(String keys) { t.secret(keys); }");
        var excerpts = fromJar(texts, jar -> {
            List<SourceFile> drafts = new ArrayList<>();
            var sources = new RunSources(Repository.UNKNOWN, file -> drafts.add(file.get()));
            List<Place> places = Stream.of("A.java", "B.java", "C.java")
                    .map(file -> new Place(jar.owner(), new SourcePointer(file, 1)))
                    .toList();
            places.forEach(sources::pointTo);
            return sources.around(places, 1);
        });
        assertThat(excerpts.get(0).lines()).containsExactly("{ enter(\"•••••\"); }");
    }

    @Test
    void aHelperThatNoStepCalledStillTellsWhichArgumentIsSecret() throws Exception {
        var texts = Map.of(
                "com/acme/Foo.java",
                        "import org.shop.Door;\n{ Users.logIn(\"bob\", \"one\"); door.open(\"two\"); List.of(\"x\"); }",
                "com/acme/Users.java", "void logIn(String user, String password) {} User of(String token) {}",
                "org/shop/Door.java", "void open(String code) { t.secret(code); }");
        var excerpts = fromJar(texts, place -> RunSources.excerptsOnly().around(List.of(place), 1));
        assertThat(excerpts.get(0).lines())
                .endsWith("{ Users.logIn(\"bob\", \"•••••\"); door.open(\"•••••\"); List.of(\"x\"); }");
    }

    @Test
    void noStepWaitsForTheDraftOfALongFile() throws Exception {
        List<SourceFile> kept = new ArrayList<>();
        List<Runnable> aside = new ArrayList<>();
        fromJar(Map.of("com/acme/Foo.java", "call(\"text\");\n".repeat(5_000)), place -> {
            var sources = new RunSources(Repository.UNKNOWN, file -> kept.add(file.get()), aside::add);
            sources.pointTo(place);
            assertThat(kept).isEmpty();
            aside.forEach(Runnable::run);
            sources.finish();
            return sources;
        });
        assertThat(kept)
                .filteredOn(Objects::nonNull)
                .extracting(SourceFile::draft)
                .containsExactly(true, false);
    }

    private SourceFile keptFromJar() throws Exception {
        List<SourceFile> events = new ArrayList<>();
        return fromJar(Map.of(), place -> {
            var sources = new RunSources(Repository.UNKNOWN, event -> events.add(event.get()));
            sources.pointTo(place);
            sources.finish();
            return events.get(events.size() - 1);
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
