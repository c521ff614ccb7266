package dev.runboard.junit.listener;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.junit.fixtures.LoopbackBoard;
import dev.runboard.junit.launch.Starter;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** What only a fresh JVM can show: the listener is found by itself, and loads and prints no more than it must. */
class OwnJvmTest extends WithBoard {
    static class Failing {
        @Test
        void fails() {
            org.junit.jupiter.api.Assertions.assertEquals("one", "two");
        }

        public static void main(String[] arguments) {
            LauncherFactory.create()
                    .execute(LauncherDiscoveryRequestBuilder.request()
                            .selectors(DiscoverySelectors.selectMethod(Failing.class, "fails"))
                            .build());
        }
    }

    /** Stands for a fork of Surefire that has run one class. */
    static class Fork {
        public static void main(String[] arguments) throws InterruptedException {
            new Launches(Path.of("home"))
                    .by(Starter.MAVEN_FORK)
                    .set("url", System.getProperty("runboard.url"))
                    .set("token", LoopbackBoard.TOKEN)
                    .run(Passing.class);
            if (Boolean.getBoolean("stopped")) {
                Thread commands = new Thread(() -> System.exit(0));
                commands.start();
                commands.join();
            }
            System.exit(0);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aForkThatIsStoppedBetweenTwoClassesIsAFault(boolean stopped) throws Exception {
        runJvm(Fork.class, entry -> true, "-Drunboard.url=" + board.url(), "-Dstopped=" + stopped);

        assertThat(board.onlyRun().counts().passed()).isEqualTo(1);
        assertThat(board.onlyRun().faults()).isEqualTo(stopped ? 1 : 0);
    }

    private record Ended(String out, String err, String classes) {}

    private Ended runJvm(Predicate<String> onClassPath, String... settings) throws Exception {
        return runJvm(Failing.class, onClassPath, settings);
    }

    private Ended runJvm(Class<?> main, Predicate<String> onClassPath, String... settings) throws Exception {
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(onClassPath)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Xlog:class+load:file=classes.log",
                "-cp",
                classPath,
                "-Drunboard.home=" + folder.resolve("home"),
                "-Drunboard.exit-seconds=120"));
        command.addAll(List.of(settings));
        command.add(main.getName());
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().keySet().removeIf(name -> name.matches("RUNBOARD_.*|JAVA_TOOL_OPTIONS"));
        assertThat(builder.start().waitFor())
                .as(Files.readString(folder.resolve("err")))
                .isZero();
        return new Ended(
                Files.readString(folder.resolve("out")),
                Files.readString(folder.resolve("err")),
                Files.readString(folder.resolve("classes.log")));
    }

    private static List<String> loaded(Ended jvm, String regex) {
        return Pattern.compile("] ((" + regex + ")\\S*)")
                .matcher(jvm.classes)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    @Test
    void withNoBoardItLoadsNeitherJacksonNorHttpAndLeavesNoTrace() throws Exception {
        Ended jvm = runJvm(entry -> true);

        assertThat(loaded(jvm, "dev.runboard.announce")).isNotEmpty();
        assertThat(loaded(jvm, "com.fasterxml|java.net.Http")).isEmpty();
        assertThat(jvm.out + jvm.err).isEmpty();
        assertThat(folder.resolve("home")).doesNotExist();
    }

    @Test
    void withABoardItPrintsNothingAndLoadsNoHttpClientAndNoLogging() throws Exception {
        Ended jvm = runJvm(entry -> true, "-Drunboard.url=" + board.url(), "-Drunboard.token=" + LoopbackBoard.TOKEN);

        assertThat(board.onlyRun())
                .extracting(RunSummary::status, RunSummary::partial)
                .containsExactly(RunStatus.FAILED, true);
        assertThat(
                        loaded(
                                jvm,
                                "java.net.http.HttpClient|org.slf4j|com.cronutils|org.awaitility|dev.runboard.trouble.Notices|java.util.logging.ConsoleHandler"))
                .isEmpty();
        assertThat(jvm.out + jvm.err).isEmpty();
    }

    @Test
    void aJacksonThatCannotBeLinkedCostsOneLine() throws Exception {
        Ended jvm = runJvm(
                entry -> !entry.contains("jackson-core"),
                "-Drunboard.url=" + board.url(),
                "-Drunboard.token=" + LoopbackBoard.TOKEN);

        assertThat(jvm.out).isEmpty();
        assertThat(jvm.err.lines())
                .singleElement()
                .asString()
                .startsWith("Runboard: ")
                .contains("jackson-databind 2.15");
    }
}
