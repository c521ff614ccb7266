package dev.runboard.runs;

import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.Checkout;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.wire.Board;
import dev.runboard.wire.Retention;
import dev.runboard.wire.RunList;
import dev.runboard.wire.SuiteRow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetentionTest {
    @TempDir
    Path home;

    private TestConsole console;

    private void start(String... settings) {
        stop();
        console = new TestConsole(
                home,
                Runboard.builder(),
                Stream.concat(Stream.of("access=local"), Stream.of(settings)).toArray(String[]::new));
    }

    @AfterEach
    void stop() {
        if (console != null) {
            console.close();
        }
    }

    private Remote open(String id, String repository, String path, boolean partial) {
        console.clock.advance(Duration.ofSeconds(1));
        return new Remote(console, id, "p")
                .send(new RunOpened(
                        "ledger", null, null, false, new Checkout(repository, path, id, null), null, partial, false));
    }

    private void finish(String id, boolean partial) {
        open(id, "acme/ledger", "/worktree/" + id, partial).pass().send(new RunSealed());
    }

    private Board board() {
        return console.get("/api/board", Board.class);
    }

    private List<List<String>> rows() {
        return board().suites().stream().map(SuiteRow::runs).toList();
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("shop/runs"))) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    @Test
    void theWorktreesOfARepositoryShareFiveRunsAndTheRestStillOpen() {
        start();
        open("live", "acme/other", null, false);
        open("elsewhere", null, "/no/remote", false).pass().send(new RunSealed());
        IntStream.rangeClosed(1, 7).forEach(n -> finish("r" + n, false));

        assertThat(rows())
                .containsExactly(List.of("live"), List.of("r7", "r6", "r5", "r4", "r3"), List.of("elsewhere"));
        assertThat(board().suites())
                .extracting(SuiteRow::repository)
                .containsExactly("acme/other", "acme/ledger", "/no/remote");
        assertThat(board().total()).isEqualTo(9);
        assertThat(board().retention()).isEqualTo(new Retention(5, 14));
        assertThat(console.firstDetail("r1").summary().ejected()).isTrue();
        assertThat(console.get("/api/runs?q=acme/ledger+r2", RunList.class).runs())
                .extracting(RunSummary::id, RunSummary::ejected)
                .containsExactly(tuple("r2", true));
    }

    @Test
    void partialRunsNeverEvictTheLastFullOne() {
        start("retention.runs=3");
        finish("old", false);
        finish("full", false);
        IntStream.rangeClosed(1, 4).forEach(n -> finish("p" + n, true));
        assertThat(rows()).containsExactly(List.of("p4", "p3", "full"));

        finish("newer", false);
        assertThat(rows()).containsExactly(List.of("newer", "p4", "p3"));
    }

    @Test
    void aRunThatEndsAfterNewerOnesIsNotEjectedUnseen() {
        start("retention.runs=2");
        Remote slow = open("slow", "acme/ledger", null, false).pass();
        finish("a", false);
        finish("b", false);
        slow.send(new RunSealed());

        assertThat(rows()).containsExactly(List.of("b", "slow"));
    }

    @Test
    void zeroKeepsEveryRun() {
        start("retention.runs=0");
        IntStream.rangeClosed(1, 7).forEach(n -> finish("r" + n, false));

        assertThat(board().runs()).hasSize(7);
    }

    @Test
    void ejectingByHandOutlivesARestartAndALiveRunIsRefused() {
        start();
        finish("a", false);
        finish("b", false);
        Remote live = open("c", "acme/ledger", null, false);
        assertThat(problem(409, console.post("/api/runs/c/eject", ""))).contains("is live");
        problem(404, console.post("/api/runs/nothing/eject", ""));
        assertThat(console.post("/api/runs/b/eject", "").status()).isEqualTo(200);
        assertThat(console.post("/api/runs/b/eject", "").status()).isEqualTo(200);

        console.clock.advance(Duration.ofSeconds(31));
        console.awaitEnd("c");
        console.post("/api/runs/c/eject", "");
        assertThat(rows()).containsExactly(List.of("a"));
        live.pass().send(new RunSealed());
        assertThat(rows()).containsExactly(List.of("c", "a"));

        start();
        assertThat(rows()).containsExactly(List.of("c", "a"));
        assertThat(console.summary("b").ejected()).isTrue();
    }

    @Test
    void ageDeletesEveryFileOfAnEjectedRunAndNothingElse() throws IOException {
        start();
        List.of("a", "a-2", "b").forEach(id -> finish(id, false));
        console.send(PlainRequest.put("/api/runs/a/attachments/f.png", new byte[] {-1}));
        console.post("/api/runs/a/eject", "");
        console.clock.advance(Duration.ofDays(2));
        console.post("/api/runs/b/eject", "");
        console.clock.advance(Duration.ofDays(13));

        await().until(() -> files().stream().noneMatch(name -> name.startsWith("a.")));
        assertThat(problem(404, console.send(PlainRequest.get("/api/runs/a")))).contains("retention.days");
        assertThat(files()).contains("a-2.ndjson", "b.ndjson");

        finish("a", false);
        assertThat(console.summary("a"))
                .extracting(RunSummary::status, RunSummary::ejected)
                .containsExactly(RunStatus.PASSED, false);
    }
}
