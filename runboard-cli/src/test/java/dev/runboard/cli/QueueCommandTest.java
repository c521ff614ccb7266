package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.json.Json;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.wire.StartedRun;
import dev.runboard.wire.Stopped;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class QueueCommandTest extends OnABoard {
    private String start(String scenario) throws IOException {
        String answer = board.call("runs", "{\"scenarios\":[\"" + scenario + "\"]}");
        return Json.read(answer.getBytes(UTF_8), StartedRun.class).id();
    }

    @Test
    void itListsTheRunsAndCancelsOnlyWhenToldTo() throws IOException {
        String active = start("Slow/Waits");
        String first = start("Cart/Is empty");
        String second = start("Cart/Takes an item");

        assertThat(board.command("queue", "--text").out(0))
                .contains("Queue of default: 1/1 slot busy, 2 waiting.")
                .containsSubsequence("active", active, "1", first, "api", "Is empty", "2", second);
        assertThat(board.command("queue", "stop").trouble()).contains("clear-pending, kill-active or stop-all");
        assertThat(board.command("queue", "stop-all").trouble()).contains("discards 3 runs", active, second, "--yes");
        assertThat(board.command("queue", "clear-pending", first, active).trouble())
                .contains("nothing was cancelled");

        assertThat(board.command("queue", "clear-pending", first, "--text").out(0))
                .isEqualToIgnoringNewLines("Cancelled 1 run.");
        assertThat(board.command("queue", "stop-all", "--yes")
                        .json(Stopped.class)
                        .runs())
                .containsExactly(active, second);
    }

    @Test
    void aFullQueueRefusesARunThatCanStillSkipIt() throws IOException {
        start("Slow/Waits");
        for (int i = 0; i < 100; i++) {
            start("Cart/Is empty");
        }

        assertThat(board.command("run", "Cart/Is empty").trouble())
                .contains("The queue is full")
                .doesNotContain("all the same");
        assertThat(board.command("run", "Cart/Is empty", "--no-queue").json(RunSummary.class))
                .extracting("status", "origin.via")
                .containsExactly(RunStatus.PASSED, "cli");
    }

    @Test
    void aWaitingRunSaysSoAndRidesOutARedeployment() throws IOException {
        start("Slow/Waits");
        AtomicInteger polls = new AtomicInteger();
        board.front = (request, response) -> {
            if (request.getRequestURI().contains("/api/runs/") && polls.incrementAndGet() == 3) {
                response.setStatus(404);
                released.countDown();
                return true;
            }
            return false;
        };

        Invocation run = board.command("run", "Cart/Is empty");

        assertThat(run.json(RunSummary.class).status()).isEqualTo(RunStatus.PASSED);
        assertThat(run.err())
                .containsOnlyOnce("is queued behind 1 run, waiting for a free slot")
                .contains("up to ten minutes");
    }
}
