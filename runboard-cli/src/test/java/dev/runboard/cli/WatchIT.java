package dev.runboard.cli;

import static dev.runboard.cli.Launched.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.json.Json;
import dev.runboard.wire.Board;
import dev.runboard.wire.BuildEntry;
import dev.runboard.wire.BuildState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchIT {
    /** The source says what the compiler is to print. */
    private static final String BUILD = "mkdir -p build/test; echo >> runs; cat src/a; test ! -s src/a";

    @TempDir
    Path home;

    private static List<BuildEntry> builds(TestBoard board) throws IOException {
        return Json.read(board.call("board", null).getBytes(UTF_8), Board.class).builds();
    }

    private static void awaitState(TestBoard board, BuildState state) {
        eventually(() -> builds(board).stream().map(BuildEntry::state).toList().equals(List.of(state)));
    }

    private Launched watch(Path project) throws IOException {
        return Launched.jar(
                home,
                Map.of(),
                "watch",
                project.toString(),
                "--class-path",
                "build/test",
                "--suite",
                "shop",
                "--build",
                BUILD);
    }

    private void save(Path source, String text) throws IOException {
        Files.move(Files.writeString(home.resolve("draft"), text), source, StandardCopyOption.ATOMIC_MOVE);
    }

    @Test
    void twoWatchesShareEachBuildAndKeepABoardInformedAcrossItsRestart() throws Exception {
        Path source = Files.createFile(
                Files.createDirectories(home.resolve("till/src")).resolve("a"));
        Path project = home.resolve("till");
        // A checkout of its own, whose application the board is.
        Files.writeString(Files.createDirectory(home.resolve(".git")).resolve("HEAD"), "ref: refs/heads/main\n");
        TestBoard board = new TestBoard(home.toRealPath(), "shop", Map.of());
        try (Launched one = watch(project);
                Launched two = watch(project)) {
            eventually(() -> one.out().contains("\"ok\"") && two.out().contains("\"ok\""));
            awaitState(board, BuildState.OK);
            Files.delete(project.resolve("runs"));

            board.leave();
            save(source, "src/Till.java:3: error: ';' expected\n");
            eventually(() -> one.out().contains("';' expected") && two.out().contains("';' expected"));
            assertThat(Files.readAllLines(project.resolve("runs"))).hasSize(1);
            board = new TestBoard(home.toRealPath(), "shop", Map.of());
            awaitState(board, BuildState.FAILED);
            assertThat(board.call("builds/" + builds(board).get(0).id(), null))
                    .contains("\"till/src/Till.java\"", "';' expected");

            save(source, "");
            awaitState(board, BuildState.OK);
            assertThat(one.stop()).isZero();
            assertThat(two.stop()).isZero();
            assertThat(builds(board)).isEmpty();
            assertThat(board.runs()).isEmpty();
        } finally {
            board.close();
        }
    }

    @Test
    void whatIsNoProjectStopsWithTheReason() {
        assertThat(Invocation.of(home, "watch", home).trouble()).contains("has no pom.xml", "--class-path");
        assertThat(Invocation.of(home, "watch", home.resolve("nowhere")).trouble())
                .contains("is no folder");
        assertThat(Invocation.of(home, "watch", home, "--class-path", "lib").trouble())
                .contains("--test-root");
        assertThat(Invocation.of(home, "watch", home, "--class-path", "@missing")
                        .trouble())
                .contains("cannot be read");
        assertThat(Invocation.of(home, "watch", home, "--build", "make").trouble())
                .contains("go with --class-path");
    }
}
