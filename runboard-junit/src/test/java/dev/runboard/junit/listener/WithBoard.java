package dev.runboard.junit.listener;

import static org.awaitility.Awaitility.await;

import dev.runboard.junit.fixtures.LoopbackBoard;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a board, and launches that publish to it. */
abstract class WithBoard {
    @TempDir
    Path folder;

    LoopbackBoard board;
    Launches launches;

    static class Passing {
        @Test
        void passes() {}
    }

    @BeforeEach
    void startBoard() throws IOException {
        board = new LoopbackBoard(folder.resolve("board"));
        launches = new Launches(folder.resolve("home")).to(board);
    }

    @AfterEach
    void stopBoard() {
        board.close();
    }

    static void until(Callable<Boolean> condition) {
        await().dontCatchUncaughtExceptions()
                .pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofMinutes(2))
                .until(condition);
    }
}
