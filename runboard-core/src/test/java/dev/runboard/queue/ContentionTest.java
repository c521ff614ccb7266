package dev.runboard.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.model.RunStatus;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.QueueEntry;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.Stopped;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Many threads at one queue. */
class ContentionTest {
    private static final int PRODUCERS = 8;
    private static final int EACH = 6;

    private final AtomicInteger inside = new AtomicInteger();
    private final AtomicInteger most = new AtomicInteger();
    private final Semaphore exits = new Semaphore(0);
    private final List<String> entered = new CopyOnWriteArrayList<>();
    private final Map<String, String> scenarioOfRun = new ConcurrentHashMap<>();

    @AutoClose("shutdownNow")
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @TempDir
    Path home;

    private TestConsole open(int slots) {
        Scenario[] all = IntStream.range(0, PRODUCERS * EACH)
                .mapToObj(i -> Scenario.of(
                        "Turn",
                        "" + i,
                        s -> s.act("waits", t -> {
                            most.accumulateAndGet(inside.incrementAndGet(), Math::max);
                            entered.add("Turn/" + i);
                            try {
                                exits.acquire();
                            } finally {
                                inside.decrementAndGet();
                            }
                        })))
                .toArray(Scenario[]::new);
        return new TestConsole(
                home, Runboard.builder().scenarios(all), "access=local", "allow=*", "queue.concurrency=" + slots);
    }

    /** Each producer's runs, in the order in which it asked for them. */
    private List<List<String>> startFromManyThreads(TestConsole console) {
        CyclicBarrier together = new CyclicBarrier(PRODUCERS);
        List<CompletableFuture<List<String>>> producers = new ArrayList<>();
        for (int p = 0; p < PRODUCERS; p++) {
            int first = p * EACH;
            producers.add(CompletableFuture.supplyAsync(
                    () -> {
                        assertThatCode(together::await).doesNotThrowAnyException();
                        List<String> own = new ArrayList<>();
                        for (int i = first; i < first + EACH; i++) {
                            String run = console.start("Turn/" + i);
                            scenarioOfRun.put(run, "Turn/" + i);
                            own.add(run);
                        }
                        return own;
                    },
                    threads));
        }
        return producers.stream().map(CompletableFuture::join).toList();
    }

    private static List<String> lineOf(TestConsole console) {
        QueueState queue = console.get("/api/queue", QueueState.class);
        return Stream.concat(queue.active().stream(), queue.waiting().stream())
                .map(QueueEntry::run)
                .toList();
    }

    private void awaitEntered(int count) {
        await().pollInterval(Duration.ofMillis(1))
                .atMost(Duration.ofSeconds(30))
                .until(() -> entered.size() >= count);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void runsStartInTheOrderShownAndNeverOutnumberTheSlots(int slots) {
        try (TestConsole console = open(slots)) {
            List<List<String>> asked = startFromManyThreads(console);
            List<String> line = lineOf(console);
            assertThat(line).hasSize(PRODUCERS * EACH);
            asked.forEach(own -> assertThat(line).containsSubsequence(own));

            for (int count = slots; count <= line.size(); count++) {
                awaitEntered(count);
                exits.release();
            }
            exits.release(slots);
            line.forEach(run -> assertThat(console.awaitEnd(run).status()).isEqualTo(RunStatus.PASSED));

            List<String> expected = line.stream().map(scenarioOfRun::get).toList();
            assertThat(entered.subList(0, slots)).containsExactlyInAnyOrderElementsOf(expected.subList(0, slots));
            assertThat(entered.subList(slots, line.size())).isEqualTo(expected.subList(slots, line.size()));
            assertThat(most).hasValue(slots);
        }
    }

    @Test
    void racingStopsCountEachRunOnceAndLetNoWaitingRunStart() {
        try (TestConsole console = open(3)) {
            startFromManyThreads(console);
            List<String> line = lineOf(console);
            awaitEntered(3);

            List<CompletableFuture<Stopped>> stops = IntStream.range(0, 4)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> Json.read(
                                    console.post("/api/queue/stop-all", "{}").body(), Stopped.class),
                            threads))
                    .toList();

            assertThat(stops.stream().flatMap(stop -> stop.join().runs().stream()))
                    .containsExactlyInAnyOrderElementsOf(line);
            assertThat(line.stream().map(console::awaitEnd))
                    .allMatch(run -> run.status() == RunStatus.CANCELLED)
                    .filteredOn(run -> run.startedAt() != null)
                    .hasSize(3);
            assertThat(entered).hasSize(3);
        }
    }
}
