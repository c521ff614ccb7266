package dev.runboard.cli.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.suite.SuiteOptions;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.settings.ToolSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** The build is a shell command, which copies the source to the classes and counts its runs. */
class RebuilderTest implements Rebuilder.Listener {
    private static final String COPY = "mkdir -p build/test; cp src/a build/test/a; echo >> runs";

    private final List<String> news = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    @Override
    public void building() {
        news.add("building");
    }

    @Override
    public void built(BuiltSuite suite) {
        news.add("built");
    }

    @Override
    public void failed(BuildResult failure) {
        news.add("failed");
    }

    @BeforeEach
    void writeASource() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("src")).resolve("a"), "one");
    }

    private Rebuilder start(String... more) {
        SuiteOptions options = CommandLine.populateCommand(
                new SuiteOptions(),
                Stream.concat(Stream.of(folder.toString(), "--class-path=build/test"), Stream.of(more))
                        .toArray(String[]::new));
        Supplier<BoardClient> none = () -> {
            throw new CommandFailure("There is no board.");
        };
        ToolSettings settings = ToolSettings.from(
                Map.of("runboard.home", folder.resolve(".home").toString())::get);
        return Rebuilder.start(options.project(), options.buildLimit(), "resident", none, this, settings);
    }

    private static BuildResult current(Rebuilder rebuilder) {
        return rebuilder
                .awaitCurrent(new TimeLimit(Duration.ofMinutes(1), "1m").start())
                .orElseThrow();
    }

    @Test
    void whatWasJustSavedIsBuiltAndNothingElseCausesABuild() throws IOException {
        try (Rebuilder rebuilder = start("--build", COPY)) {
            BuildResult first = current(rebuilder);
            Files.writeString(folder.resolve("src/.a.swp"), "");
            Files.writeString(folder.resolve("src/a~"), "");
            Files.writeString(folder.resolve("build/test/report"), "");
            assertThat(current(rebuilder)).isSameAs(first);

            Files.writeString(folder.resolve("src/a"), "second");
            assertThat(current(rebuilder).suite()).isNotNull();
            assertThat(folder.resolve("build/test/a")).hasContent("second");
            assertThat(news).startsWith("building", "built", "building", "built");
        }
    }

    @Test
    void aChangeDuringABuildCausesAnotherButAGeneratorCausesNoLoop() throws IOException {
        try (Rebuilder rebuilder = start("--build", COPY + "; echo generated > src/a")) {
            current(rebuilder);
            assertThat(folder.resolve("build/test/a")).hasContent("generated");
            assertThat(Files.readAllLines(folder.resolve("runs"))).hasSize(2);
        }
    }

    @Test
    void classesThatACleanTookAwayAreBuiltAgain() throws IOException {
        try (Rebuilder rebuilder = start("--build", COPY)) {
            current(rebuilder);
            Files.move(folder.resolve("build"), folder.resolve("gone"));
            current(rebuilder);
            assertThat(folder.resolve("build/test/a")).hasContent("one");
        }
    }

    @Test
    void withNoCommandAChangeOfTheClassesIsARebuild() throws IOException {
        Path classes = Files.createDirectories(folder.resolve("build/test"));
        try (Rebuilder rebuilder = start()) {
            current(rebuilder);
            Files.createFile(classes.resolve("TillTest.class"));
            await().atMost(Duration.ofMinutes(1)).until(() -> news.size() == 4);
            assertThat(news).containsExactly("building", "built", "building", "built");
        }
    }

    @Test
    void aHungBuildIsEndedWithItsChildren() throws IOException {
        Path pid = folder.resolve("pid");
        ProcessHandle child;
        try (Rebuilder rebuilder = start("--build", "sleep 600 & echo $! > draft; mv draft pid; wait")) {
            await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(pid));
            child = ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))
                    .orElseThrow();
            assertThat(rebuilder.awaitCurrent(() -> true)).isEmpty();
        }
        // One that nobody has reaped yet counts as alive, but has no command.
        await().atMost(Duration.ofMinutes(1)).until(() -> child.info().command().isEmpty());
    }

    @Test
    void aBuildThatTakesTooLongFailsAndSaysSo() {
        try (Rebuilder rebuilder = start("--build", "exec sleep 600", "--build-timeout", "1s")) {
            assertThat(current(rebuilder).output()).contains("stopped after 1s", "--build-timeout");
        }
    }
}
