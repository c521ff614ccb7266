package dev.runboard.trends;

import static dev.runboard.trends.Build.on;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.event.TestEvent;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Checkout;
import dev.runboard.triage.FlakyLedger;
import dev.runboard.wire.TestHistory;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultIndexTest {
    @TempDir
    Path home;

    private TestConsole console;

    @BeforeEach
    void open() {
        console = new TestConsole(home, Runboard.builder(), "access=local", "retention.runs=0");
    }

    @AfterEach
    void close() {
        console.close();
    }

    private Build run(String id) {
        return new Build(console, id, on("main", "c", Checkout.NO_EDITS), false);
    }

    private List<String> results(String test) {
        return console
                .get("/api/test-history?limit=500&test=" + URLEncoder.encode(test, UTF_8), TestHistory.class)
                .results()
                .stream()
                .map(result -> result.run().id() + " " + result.outcome())
                .toList();
    }

    private List<Path> files(String folder) throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("shop").resolve(folder))) {
            return files.toList();
        }
    }

    @Test
    void segmentsThatAreMergedGiveTheSameAnswersAndAfterARestartNeedNoLog() throws IOException {
        Random random = new Random(9);
        Map<String, List<String>> expected = new TreeMap<>();
        for (int number = 0; number < 8; number++) {
            Build run = run("r" + number);
            for (int test = 0; test < (number == 3 ? 600 : 40); test++) {
                if (test == 0 || random.nextInt(10) > 0) {
                    String identity = (test % 2 == 0 ? "till/" : "касса/") + test;
                    boolean passes = random.nextBoolean();
                    run.test(identity, passes ? "p" : "f");
                    expected.computeIfAbsent(identity, key -> new ArrayList<>())
                            .add(0, "r" + number + (passes ? " PASSED" : " FAILED"));
                }
            }
            run.end();
            assertThat(results("till/0")).hasSize(number + 1);
        }
        FlakyLedger ledger = console.get("/api/flaky", FlakyLedger.class);
        assertThat(ledger.total())
                .isEqualTo(expected.values().stream()
                        .filter(all -> all.toString().contains("PASSED")
                                && all.toString().contains("FAILED"))
                        .count());
        await().until(() -> files("results").size() == 1);
        run("last").test("late", "p").end();
        console.close();
        for (Path file : files("runs")) {
            if (!file.toString().endsWith(".summary.json")) {
                Files.write(file, new byte[0]);
            }
        }

        open();
        expected.forEach((test, results) -> assertThat(results(test)).isEqualTo(results));
        assertThat(results("late")).containsExactly("last PASSED");
        assertThat(console.get("/api/flaky", FlakyLedger.class).tests()).isEqualTo(ledger.tests());
    }

    @Test
    void anIndexThatIsDamagedOrMissingIsMadeAgain() throws IOException {
        run("one").test("adds", "f").end();
        assertThat(results("adds")).containsExactly("one FAILED");

        Path file = files("results").get(0);
        byte[] bytes = Files.readAllBytes(file);
        bytes[5] ^= 1;
        Files.write(file, bytes);
        assertThat(results("adds")).containsExactly("one FAILED");

        Files.delete(files("results").get(0));
        assertThat(results("adds")).containsExactly("one FAILED");

        console.close();
        Files.writeString(files("results").get(0), "torn");
        open();
        assertThat(results("adds")).containsExactly("one FAILED");
        assertThat(files("results")).hasSize(1);
    }

    @Test
    void aRevivedRunCountsOnceAndADeletedOneLeavesNothingBehind() {
        run("doomed").test("adds", "p").test("bygone", "f").end();
        Build late = run("late").test("adds", "f").send();
        console.clock.advance(Duration.ofMinutes(5));
        console.awaitEnd("late");
        assertThat(results("adds")).containsExactly("late FAILED", "doomed PASSED");

        late.send(new TestEvent.AttemptFinished(1, AttemptStatus.PASSED, null, null, false))
                .end();
        assertThat(results("adds")).containsExactly("late PASSED_ON_RETRY", "doomed PASSED");

        console.post("/api/runs/doomed/eject", "{}");
        console.clock.advance(Duration.ofDays(15));
        await().ignoreException(NoSuchFileException.class).untilAsserted(() -> {
            for (Path file : files("results")) {
                assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("doomed", "bygone");
            }
        });
        assertThat(results("adds")).containsExactly("late PASSED_ON_RETRY");
    }
}
