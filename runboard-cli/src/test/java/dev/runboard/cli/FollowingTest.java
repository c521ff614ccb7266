package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.model.Counts;
import dev.runboard.model.Release;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class FollowingTest extends OnABoard {
    private static final String COMMIT = "0123456789abcdef0123456789abcdef01234567";

    @Test
    void aSmokeTestExitsWithItsVerdictAndLeavesFilesForTheJob() throws IOException {
        Path junit = home.resolve("reports/smoke.xml");
        Path summary = Files.writeString(home.resolve("summary.md"), "Earlier step\n");
        released.countDown();

        assertThat(board.command("run", "Cart/Is empty")
                        .json(RunSummary.class)
                        .counts()
                        .passed())
                .isEqualTo(1);
        assertThat(board.command("run", "--feature", "Cart", "Slow/Waits")
                        .json(RunSummary.class)
                        .counts()
                        .passed())
                .isEqualTo(3);
        RunSummary all = board.command("run", "--all", "--junit", junit, "--markdown", summary)
                .json(1, RunSummary.class);

        assertThat(all.counts()).isEqualTo(new Counts(4, 3, 0, 1, 0, 0, 0));
        assertThat(junit).content().contains("tests=\"4\"", "<failure");
        assertThat(summary)
                .content(UTF_8)
                .startsWith("Earlier step\n\n### ❌ shop: failed")
                .contains("| Till/Adds Bob's \\| items |", board.url + "/runs/" + all.id());
    }

    @Test
    void whatCannotRunStartsNothing() throws IOException {
        assertThat(board.command("run").trouble()).contains("--all");
        assertThat(board.command("run", "Cart/Is empty", "Cart/Typo").trouble()).contains("no scenario \"Cart/Typo\"");
        assertThat(board.command("run", "-f", "Typo").trouble()).contains("no feature \"Typo\"");
        assertThat(board.command("run", "-f", "Admin").trouble()).contains("runboard.allow");
        assertThat(board.command("run", "--all", "--junit", home).trouble()).contains("it is a folder");
        assertThat(board.command("run", "--all", "--expect-version", "").trouble())
                .contains("is empty");
        assertThat(board.command("run", "--all", "--wait", "1h", "--token", "wrong")
                        .trouble())
                .contains("not this application's");
        assertThat(board.runs()).isEmpty();
    }

    @Test
    void itWaitsForTheExpectedReleaseWhichTheRunRecords() throws Exception {
        Files.writeString(
                Files.createDirectories(home.resolve("classes/META-INF")).resolve("build-info.properties"),
                "build.version=1.4.2");
        Files.writeString(home.resolve("classes/git.properties"), "git.build.version=0\ngit.commit.id=" + COMMIT);
        AtomicInteger calls = new AtomicInteger();
        board.front = (request, response) -> {
            response.setStatus(calls.get() == 0 ? 503 : 200);
            return calls.getAndIncrement() == 0;
        };
        Path summary = home.resolve("summary.md");

        Invocation waited = board.command("run", "-f", "Cart", "--expect-version", "1.4.2");

        assertThat(waited.json(RunSummary.class).release()).isEqualTo(new Release("1.4.2", COMMIT));
        assertThat(waited.err()).contains("Waiting for the application", "HTTP 503");
        board.command("run", "-f", "Cart", "--expect-version", COMMIT.substring(0, 7))
                .out(0);
        assertThat(board.command("run", "--all", "--expect-version", "1.4", "--wait", "1s", "--markdown", summary)
                        .trouble())
                .contains("not ready within 1s", "is at 1.4.2");
        assertThat(summary).content(UTF_8).contains("No verdict", "is at 1.4.2");
        assertThat(board.command("run", "--all", "--expect-version", "9", "--token", "wrong")
                        .trouble())
                .doesNotContain("1.4.2");
        assertThatThrownBy(() -> board.call("runs", "{\"all\":true,\"version\":\"9\"}"))
                .hasMessageContaining("is at 1.4.2");
        assertThat(board.runs()).hasSize(2);
    }

    @Test
    void aBriefOutageIsRiddenOut() {
        AtomicInteger polls = new AtomicInteger();
        board.front = (request, response) -> {
            int poll = request.getRequestURI().contains("/api/runs/") ? polls.incrementAndGet() : 0;
            if (poll == 1 || poll == 2) {
                response.setStatus(501 + poll);
            }
            return poll == 1 || poll == 2;
        };

        Invocation run = board.command("run", "-f", "Cart");

        assertThat(run.json(RunSummary.class).status()).isEqualTo(RunStatus.PASSED);
        assertThat(run.err()).containsOnlyOnce("The board is away");
    }

    @Test
    void aRunThatTakesTooLongIsCancelledAndTheSummarySaysWhy() {
        Path summary = home.resolve("summary.md");
        Invocation run = board.command("run", "Slow/Waits", "--timeout", "1s", "--markdown", summary);

        assertThat(run.json(1, RunSummary.class).status()).isEqualTo(RunStatus.CANCELLED);
        assertThat(run.err()).contains("has not ended within 1s");
        assertThat(summary).content(UTF_8).contains("has not ended within 1s");
    }

    @Test
    void awaitingRefusesToGuessAndLeavesTheRunAlone() throws IOException {
        Published cart = new Published("cart", null).test("a", "passed");
        cart.to(board, "one");
        new Published("till", null).to(board, "two");

        assertThat(board.command("await-run").trouble()).contains("2 runs are live", "one", "two");
        assertThat(board.command("await-run", "two", "-t", "1s").trouble()).contains("has not ended within 1s");
        assertThat(board.runs()).allMatch(RunSummary::live);

        AtomicInteger polls = new AtomicInteger();
        board.front = (request, response) -> {
            if (request.getRequestURI().endsWith("/runs/one") && polls.incrementAndGet() == 3) {
                cart.sealed().to(board, "one");
            }
            return false;
        };
        assertThat(board.command("await-run", "--suite", "cart")
                        .json(RunSummary.class)
                        .status())
                .isEqualTo(RunStatus.PASSED);
        new Published("till", null).sealed().to(board, "two");
        assertThat(board.command("await-run", "two").json(1, RunSummary.class).status())
                .isEqualTo(RunStatus.INCONCLUSIVE);
    }

    @Test
    void anEarlierVerdictIsNeverTakenForTheAwaitedRuns() throws IOException {
        new Published("cart", null).sealed().to(board, "earlier");
        assertThat(board.command("await-run").trouble()).contains("No run is live", "--next", "await-run earlier");
        assertThat(board.command("await-run", "--next", "-t", "1s").trouble()).contains("No run has begun");

        AtomicInteger polls = new AtomicInteger();
        board.front = (request, response) -> {
            if (request.getRequestURI().endsWith("/runs") && polls.incrementAndGet() == 4) {
                new Published("cart", null).sealed().to(board, "next");
            }
            return false;
        };
        assertThat(board.command("await-run", "--next")
                        .json(1, RunSummary.class)
                        .id())
                .isEqualTo("next");
    }
}
