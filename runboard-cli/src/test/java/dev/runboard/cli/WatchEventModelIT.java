package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.eventmodel.view.MergedModel;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchEventModelIT {
    private static final String APPLICATION = """
            package shop;
            public class App {
                public static void main(String[] arguments) throws Exception {
                    String seen = System.getenv("SECRET") + "-" + System.getenv("WANTED");
                    java.nio.file.Files.writeString(java.nio.file.Path.of("pid"), "" + ProcessHandle.current().pid());
                    var console = dev.runboard.Runboard.builder().name("shop")
                            .eventModel(dev.runboard.eventmodel.EventModel.of(model -> model.commandSlice(%s).emits(seen)))
                            .build();
                    ((dev.runboard.mount.Console) console).announce("");
                    Thread.currentThread().join();
                }
            }
            """;

    @TempDir
    Path home;

    /** Maven may first have to fetch its plugins. */
    private static void eventually(Callable<Boolean> condition) {
        await().pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofMinutes(4))
                .until(condition);
    }

    private static List<String> slices(TestBoard board) throws IOException {
        return Json.read(board.call("event-model", null).getBytes(UTF_8), MergedModel.class).slices().stream()
                .map(MergedSlice::name)
                .toList();
    }

    private static void awaitPushes(Launched watch, int count) throws IOException {
        eventually(() -> watch.out().chars().filter(c -> c == '\n').count() >= count || !watch.isAlive());
        assertThat(watch.out().lines()).as(watch.err()).hasSize(count);
    }

    private void saveByRename(Path file, String text) throws IOException {
        Files.move(Files.writeString(home.resolve("draft"), text), file, StandardCopyOption.ATOMIC_MOVE);
    }

    @Test
    void aFileIsFollowedThroughABrokenSaveAndAnOutage() throws Exception {
        Path file = Files.writeString(home.resolve("shop.yaml"), "slices: {One: }");
        TestBoard board = new TestBoard(home, "shop", Map.of());
        try (Launched watch = Launched.jar(home, Map.of(), "watch-event-model", file.toString(), "--port", "0")) {
            awaitPushes(watch, 1);
            saveByRename(file, "slices: {One: [");
            eventually(() -> watch.err().contains("shop.yaml, line 1"));
            assertThat(slices(board)).containsExactly("One");
            saveByRename(file, "slices: {One: } # mended");
            eventually(() -> watch.err().contains("has not changed"));

            board.leave();
            Files.writeString(file, "slices: {One: , Two: }");
            eventually(() -> watch.err().contains("The board is away"));
            board = new TestBoard(home, "shop", Map.of());
            awaitPushes(watch, 2);
            assertThat(slices(board)).containsExactly("One", "Two");

            saveByRename(file, "{\"name\": \"renamed\", \"slices\": [{\"name\": \"One\"}]}");
            eventually(() -> watch.err().contains("was removed"));
            assertThat(board.call("event-models", null)).contains("renamed").doesNotContain("\"name\":\"shop\"");
            assertThat(watch.stop()).isZero();
        } finally {
            board.close();
        }
    }

    @Test
    void aProjectIsBuiltAndStartedOnEachChangeAndGetsABoardIfThereIsNone() throws Exception {
        Path project = Files.createDirectories(home.resolve("the shop"));
        Path source =
                Files.createDirectories(project.resolve("src/main/java/shop")).resolve("App.java");
        Files.writeString(source, APPLICATION.formatted("missing"));
        Files.writeString(project.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>shop</groupId><artifactId>web</artifactId><version>1</version>
                  <properties><maven.compiler.release>17</maven.compiler.release></properties>
                  <dependencies><dependency>
                    <groupId>dev.runboard</groupId><artifactId>all</artifactId><version>1</version>
                    <scope>system</scope><systemPath>%s</systemPath>
                  </dependency></dependencies>
                  <build><plugins>
                    <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                    <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
                  </plugins></build>
                </project>
                """.formatted(
                        Path.of("target/runboard.jar").toAbsolutePath()));
        Map<String, String> environment = Map.of(
                "PATH", Path.of(System.getProperty("maven.home"), "bin") + ":" + System.getenv("PATH"),
                "MAVEN_OPTS", "-XX:+UseSerialGC -XX:TieredStopAtLevel=1",
                "RUNBOARD_ACCESS", "local",
                "SECRET", "leaked",
                "WANTED", "given");
        try (Launched watch = Launched.jar(
                home,
                environment,
                "watch-event-model",
                project.toString(),
                "--port",
                "0",
                "--env",
                "WANTED",
                "--maven-arg=-Dmaven.repo.local=" + System.getProperty("localRepository"))) {
            eventually(() -> watch.err().contains("Still watching") || !watch.isAlive());
            assertThat(watch.err())
                    .containsOnlyOnce("src/main/java/shop/App.java:7:")
                    .contains("cannot find symbol");

            Files.writeString(source, APPLICATION.formatted("\"Pay\""));
            awaitPushes(watch, 1);
            assertThat(Invocation.of(home, "event-model", "--text").out(0))
                    .contains("web/application", "Pay", "null-given");
            assertThat(ProcessHandle.of(Long.parseLong(Files.readString(project.resolve("pid")))))
                    .isEmpty();
            assertThat(watch.stop()).isZero();
            assertThat(Invocation.of(home, "event-model").trouble()).contains("No board");
        }
    }
}
