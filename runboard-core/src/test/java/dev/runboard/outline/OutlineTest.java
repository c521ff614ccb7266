package dev.runboard.outline;

import static dev.runboard.outline.ReadOutline.chunk;
import static dev.runboard.outline.ReadOutline.follow;
import static dev.runboard.outline.ReadOutline.fromChunks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.fixtures.LargeRun;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.json.Gzip;
import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.Lane;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunStatus;
import dev.runboard.model.TestCase;
import dev.runboard.model.TestGroup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutlineTest {
    private static final int TESTS = 4_200;

    private final Path home;
    private final Path log;
    private final Path stored;
    private final LargeRun run = new LargeRun();

    @AutoClose
    private TestConsole console;

    OutlineTest(@TempDir Path home) {
        this.home = home;
        log = home.resolve("shop/runs/big.ndjson");
        stored = home.resolve("shop/runs/big.outline.zip");
        console = TestConsole.open(home);
        publish(run.opening());
    }

    private void publish(String batch) {
        assertThat(console.post("/api/runs/big/events", batch).status()).isEqualTo(200);
    }

    private Map<Long, Entity> byChanges() {
        return follow(console, "big", 0, new HashMap<>());
    }

    private void finishAndStore() {
        publish(run.results(TESTS) + run.unfinished() + run.closing());
        awaitStored();
    }

    private void awaitStored() {
        await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(stored));
    }

    private void restart() {
        console.close();
        console = TestConsole.open(home);
    }

    private Changes detail(long test) {
        return console.get("/api/runs/big/changes?test=" + test, Changes.class);
    }

    @Test
    void aSmallRunComesWholeInTheFirstChunk() {
        publish(run.results(40) + run.closing());

        assertThat(chunk(console, "big", 0).head().starts()).isEmpty();
        assertThat(fromChunks(console, "big")).isEqualTo(byChanges());
        assertThat(TestConsole.problem(404, console.send(PlainRequest.get("/api/runs/big/outline?chunk=1"))))
                .contains("no chunk 1");
    }

    @Test
    void theFirstChunkHasTheFirstFailuresAndWhatIsRunningWithEveryGroupAboveThem() {
        publish(run.results(TESTS) + run.unfinished());

        Map<Long, Entity> first = ReadOutline.entities(chunk(console, "big", 0));

        List<TestCase> tests = first.values().stream()
                .filter(TestCase.class::isInstance)
                .map(TestCase.class::cast)
                .toList();
        assertThat(tests).hasSize(101).extracting(TestCase::outcome).containsOnly(Outcome.FAILED, Outcome.RUNNING);
        assertThat(tests).extracting(TestCase::message).contains("expected: <70> but was: <20>");
        assertThat(first.values()).hasAtLeastOneElementOfType(Lane.class);
        for (TestCase test : tests) {
            for (Long group = test.group(); group != null; group = ((TestGroup) first.get(group)).parent()) {
                assertThat(first).containsKey(group);
            }
        }
    }

    @Test
    void chunksTakenWhileTheRunGoesOnAddUpToItsOutlineWithTheChangesAfterTheFirst() {
        publish(run.results(TESTS) + run.unfinished());
        OutlineChunk first = chunk(console, "big", 0);
        publish(run.results(100));
        Map<Long, Entity> outline = ReadOutline.withLaterChunks(console, "big", first);
        publish(run.results(100) + run.closing());

        assertThat(follow(console, "big", first.head().cursor(), outline)).isEqualTo(byChanges());
    }

    @Test
    void afterARestartTheRunAndItsTestsOpenWithoutTheRestOfTheLog() throws IOException {
        finishAndStore();
        Map<Long, Entity> outline = byChanges();
        List<Changes> details = outline.values().stream()
                .filter(entity -> entity instanceof TestCase test && test.name().matches(".*\\D(20|4001|4201)\\(\\)"))
                .map(test -> detail(test.id()))
                .toList();
        console.close();
        // Whoever reads the log from its start now refuses it.
        Files.writeString(log, Files.readString(log).replaceFirst("\"version\":1", "\"version\":9"));
        console = TestConsole.open(home);

        assertThat(fromChunks(console, "big")).isEqualTo(outline);
        assertThat(details)
                .hasSize(3)
                .allSatisfy(before -> assertThat(detail(before.test())).isEqualTo(before));
        String atTheEnd = "/api/stream?run=big&after=" + details.get(0).cursor();
        assertThat(console.send(PlainRequest.get(atTheEnd)).status()).isEqualTo(200);
        TestConsole.problem(404, console.send(PlainRequest.get("/api/runs/big/changes?test=1")));
        TestConsole.problem(404, console.send(PlainRequest.get("/api/runs/big/outline?chunk=3")));
        TestConsole.problem(503, console.send(PlainRequest.get("/api/runs/big/changes")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing", "cut short", "flipped"})
    void aStoredOutlineThatIsUnusableIsMadeAgain(String damage) throws IOException {
        finishAndStore();
        Map<Long, Entity> outline = byChanges();
        byte[] bytes = Files.readAllBytes(stored);
        bytes[bytes.length / 4] ^= 1;
        Files.write(stored, damage.equals("flipped") ? bytes : Arrays.copyOf(bytes, 100));
        byte[] damaged = Files.readAllBytes(stored);
        if (damage.equals("missing")) {
            Files.delete(stored);
        }
        restart();

        assertThat(fromChunks(console, "big")).isEqualTo(outline);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> Files.exists(stored) && !Arrays.equals(Files.readAllBytes(stored), damaged));
    }

    @Test
    void anOrphanThatCameBackIsNotShownAsItWasStored() throws IOException {
        publish(run.results(TESTS));
        restart();
        assertThat(chunk(console, "big", 0).head().summary().status()).isEqualTo(RunStatus.ORPHANED);
        awaitStored();
        Path old = Files.copy(stored, home.resolve("old"));
        publish(run.results(300) + run.closing());
        console.close();
        Files.copy(old, stored, StandardCopyOption.REPLACE_EXISTING);
        console = TestConsole.open(home);

        assertThat(chunk(console, "big", 0).head().summary().counts().total()).isEqualTo(TESTS + 300);
        assertThat(fromChunks(console, "big")).isEqualTo(byChanges());
    }

    @Test
    void aStoredChunkIsSentInGzipAndSaysThatItsRunWasEjected() throws IOException {
        finishAndStore();
        console.post("/api/runs/big/eject", "{}");

        Response answer = console.send(PlainRequest.get("/api/runs/big/outline").with("Accept-Encoding", "gzip"));

        assertThat(answer.headers()).containsEntry("Content-Encoding", "gzip");
        assertThat(Json.read(Gzip.unpack(answer.body()), OutlineChunk.class)
                        .head()
                        .summary()
                        .ejected())
                .isTrue();
    }
}
