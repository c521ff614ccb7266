package dev.runboard.http;

import static dev.runboard.fixtures.TestConsole.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.Runboard;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.StepEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.fixtures.FakeRunner;
import dev.runboard.fixtures.FilledBoard;
import dev.runboard.fixtures.Fuzzer;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.Wire;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Changes;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.RunStatus;
import dev.runboard.model.Step;
import dev.runboard.model.StepKind;
import dev.runboard.model.TestGroup;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.BoardNews;
import dev.runboard.wire.CatalogEntry;
import dev.runboard.wire.CatalogListing;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Goes past the rows of docs/limits.md that no test of their own subject does. */
class LimitsTest {
    private static final RunOpened OPENED = new RunOpened("shop", null, null, false);

    private TestConsole console;
    private Wire wire;

    @BeforeEach
    void open(@TempDir Path home) {
        console = TestConsole.open(
                home, Scenario.of("A", "long", s -> IntStream.range(0, 203).forEach(i -> s.act("step " + i, t -> {}))));
        wire = Wire.to(console);
    }

    @AfterEach
    void close() {
        console.close();
    }

    private static String line(int n, String event) {
        return "{\"publisher\":\"p\",\"n\":%d,\"at\":1,\"event\":{%s}}\n".formatted(n, event.replace('\'', '"'));
    }

    @ParameterizedTest
    @CsvSource({
        "POST, runs, 1",
        "POST, runs/r/events, 16",
        "PUT, runs/r/attachments/a.png, 16",
        "PUT, event-model, 8",
        "POST, imports, 256"
    })
    void aBodyThatIsDeclaredTooLargeIsRefusedUnread(String method, String path, long megabytes) {
        ByteArrayInputStream body = new ByteArrayInputStream(new byte[10]);
        PlainRequest request = new PlainRequest(method, "/api/" + path).carrying(body);

        assertThat(problem(413, console.send(request.with("Content-Length", "" + (1L << 40)))))
                .contains(megabytes + " MB");
        problem(
                413,
                console.send(request.with("Content-Length", "" + ((megabytes << 20) + 1))
                        .with("Expect", "100-continue")));
        assertThat(body.available()).isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[", "{'a':"})
    void jsonOfAnyDepthIsRefusedWithoutOverflowingTheStack(String level) {
        String deep = level.repeat(100_000);
        assertThat(problem(
                        400,
                        console.post("/api/runs/r/events", line(1, "'type':'reported','label':'a','value':" + deep))))
                .contains("200");
        for (String path : List.of("runners/r", "event-model", "builds/b")) {
            problem(
                    400,
                    console.send(PlainRequest.put(
                            "/api/" + path,
                            ("{'more':" + deep).replace('\'', '"').getBytes(UTF_8))));
        }
    }

    @Test
    void anEventThatIsTooLargeIsNamedAndTheRunCanStillEnd() {
        Remote remote = new Remote(console, "r", "p").send(OPENED).pass();
        String batch = line(5, "'type':'heartbeat'")
                + line(6, "'type':'logged','test':1,'text':'" + "a".repeat(4 << 20) + "'");

        assertThat(problem(413, console.post("/api/runs/r/events", batch))).contains("Line 2", "4 MB");
        remote.send(new RunSealed());
        assertThat(console.summary("r").status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void groupsAndStepsOfAnyDepthAreShownAndExported() {
        Stream<RunEvent> steps = LongStream.rangeClosed(1, 1_000)
                .mapToObj(step -> new StepEvent.StepDeclared(1, step, step - 1, StepKind.STEP, null, "s", null));
        new Remote(console, "r", "p")
                .send(
                        OPENED,
                        new TestEvent.TestDeclared(1, "t", Collections.nCopies(2_000, "g"), "t", null, List.of()),
                        new TestEvent.AttemptStarted(1))
                .send(steps.toArray(RunEvent[]::new))
                .send(
                        new TestEvent.AttemptFinished(
                                1, AttemptStatus.FAILED, Failure.of(FailureKind.ERROR, "no"), null, false),
                        new RunSealed());

        assertThat(console.get("/api/runs/r/changes", Changes.class).entities())
                .filteredOn(TestGroup.class::isInstance)
                .hasSize(100);
        List<Step> shown = console.firstDetail("r").entities().stream()
                .filter(Step.class::isInstance)
                .map(Step.class::cast)
                .toList();
        assertThat(shown).hasSize(1_000);
        assertThat(shown.stream().map(Step::parent).distinct()).hasSize(100);
        FilledBoard.questionsAbout(wire, "r").forEach(wire::get);
    }

    @Test
    void oneLiveRunTooManyIsRefusedUntilAnotherHasEnded() {
        List<Remote> live = IntStream.range(0, 500)
                .mapToObj(run -> new Remote(console, "r" + run, "p").send(OPENED))
                .toList();

        assertThat(problem(429, console.post("/api/runs/more/events", line(1, "'type':'runOpened','suite':'shop'"))))
                .contains("500 runs");
        live.get(0).send(new RunSealed());
        new Remote(console, "more", "p").send(OPENED);
    }

    @Test
    void oneStreamTooManyIsRefusedUntilAnotherHasClosed() {
        List<EventStream> streams = Stream.generate(() -> console.send(PlainRequest.get("/api/stream")).stream())
                .limit(500)
                .toList();
        streams.forEach(stream -> stream.open(new FirstPush()));

        assertThat(problem(429, console.send(PlainRequest.get("/api/stream")))).contains("500 streams", "Poll");
        assertThat(console.get("/api/news", BoardNews.class).holds()).isFalse();
        streams.get(0).closed();
        assertThat(console.send(PlainRequest.get("/api/stream")).status()).isEqualTo(200);
    }

    @Test
    void oneImportTooManyIsRefused() throws InterruptedException {
        Held held = new Held(
                4,
                gate -> console.send(new PlainRequest("POST", "/api/imports").carrying(new InputStream() {
                    @Override
                    public int read() {
                        gate.run();
                        return -1;
                    }

                    @Override
                    public int read(byte[] into, int offset, int length) {
                        return read();
                    }
                })));
        assertThat(problem(429, console.post("/api/imports", "<testsuite/>"))).contains("4 other imports");
        held.release();
    }

    @Test
    void oneExportTooManyIsRefused() throws InterruptedException {
        new Remote(console, "r", "p").send(OPENED, new RunSealed());
        Held held = new Held(
                8,
                gate -> console.send(PlainRequest.get("/api/runs/r/export"))
                        .download()
                        .writeTo(new OutputStream() {
                            @Override
                            public void write(int oneByte) {
                                gate.run();
                            }
                        }));
        problem(429, console.send(PlainRequest.get("/api/runs/r/export")));
        held.release();
        wire.get("runs/r/export");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            200 | PUT  | builds/b# | {'suite':'s#','state':'ok','reporter':'watch'}
            100 | POST | plans     | {'name':'p#','scenarios':['A/long']}
            """)
    void aBoardKeepsOnlySoManyOf(int most, String method, String path, String body) {
        List<Integer> statuses = IntStream.rangeClosed(0, most)
                .mapToObj(n -> wire.send(
                                method,
                                path.replace("#", "" + n),
                                body.replace("#", "" + n).replace('\'', '"').getBytes(UTF_8))
                        .status())
                .toList();
        assertThat(statuses.indexOf(429)).isEqualTo(most);
        assertThat(statuses.subList(0, most)).allMatch(status -> status < 300);
    }

    @Test
    void declaredSchedulesCountAmongThoseThatABoardKeeps(@TempDir Path home) {
        Stream<String> declared = IntStream.range(0, 500)
                .boxed()
                .flatMap(n -> Stream.of("schedules.s" + n + ".cron=0 3 * * *", "schedules.s" + n + ".all=true"));
        try (TestConsole full = new TestConsole(
                home,
                Runboard.builder(),
                Stream.concat(declared, Stream.of("access=local")).toArray(String[]::new))) {
            assertThat(problem(429, full.post("/api/schedules", "{\"work\":{\"all\":true},\"cron\":\"0 4 * * *\"}")))
                    .contains("500 schedules");
        }
    }

    @Test
    void aRunTakesOnlySoManyReviews() {
        new Remote(console, "r", "p").send(OPENED, new RunSealed());
        IntStream.range(0, 100)
                .forEach(revision ->
                        wire.expect("PUT", "runs/r/review", Map.of("verdict", "flaky", "revision", revision)));

        assertThat(problem(
                        409,
                        console.send(PlainRequest.put(
                                "/api/runs/r/review", Json.write(Map.of("verdict", "flaky", "revision", 100))))))
                .contains("100 reviews");
    }

    @Test
    void theRunnerThatHasBeenGoneLongestMakesWay() {
        for (int runner = 0; runner <= 100; runner++) {
            new FakeRunner(console, "r" + runner).register();
            wire.expect("POST", "runners/r" + runner + "/poll", Map.of("instance", "first", "state", "exited"));
            console.clock.advance(Duration.ofMillis(1));
        }
        assertThat(wire.get("runners").json().get("runners").findValuesAsText("id"))
                .hasSize(100)
                .doesNotContain("r0");
    }

    @Test
    void theCatalogCountsTheStepsThatItDoesNotList() {
        CatalogEntry entry =
                console.get("/api/catalog", CatalogListing.class).entries().get(0);
        assertThat(entry.steps()).hasSize(200);
        assertThat(entry.omittedSteps()).isEqualTo(3);
    }

    /** Requests that each stop at a gate. It is made once all of them have reached it. */
    private static final class Held {
        private final CompletableFuture<Void> open = new CompletableFuture<>();
        private final List<Thread> threads = new ArrayList<>();

        Held(int count, Fuzzer.Target<Runnable> request) throws InterruptedException {
            CountDownLatch arrived = new CountDownLatch(count);
            for (int i = 0; i < count; i++) {
                threads.add(new Thread(new FutureTask<>(() -> {
                    request.take(() -> {
                        arrived.countDown();
                        open.join();
                    });
                    return null;
                })));
            }
            threads.forEach(Thread::start);
            assertThat(arrived.await(1, TimeUnit.MINUTES)).isTrue();
        }

        void release() throws InterruptedException {
            open.complete(null);
            for (Thread thread : threads) {
                thread.join();
            }
        }
    }
}
