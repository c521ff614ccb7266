package dev.runboard.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.fixtures.Latches;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.Step;
import dev.runboard.model.StepStatus;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.Board;
import dev.runboard.wire.BoardNews;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StreamTest {
    private final Latches held = new Latches();

    @AutoClose
    private final TestConsole console;

    StreamTest(@TempDir Path home) {
        console = TestConsole.open(
                home,
                held.scenario("waits"),
                Scenario.of(
                        "A",
                        "long",
                        s -> s.loop(
                                "many",
                                IntStream.range(0, 1500).boxed().toList(),
                                (each, i) -> each.act("step " + i, t -> {}))));
    }

    private static final class Viewer implements StreamSink {
        final List<Changes> pages = new CopyOnWriteArrayList<>();
        volatile Board board;
        volatile boolean reading = true;
        volatile boolean closed;

        @Override
        public boolean ready() {
            return reading;
        }

        @Override
        public void write(byte[] bytes) {
            for (String frame : new String(bytes, UTF_8).split("\n\n", 0)) {
                byte[] data = frame.substring(frame.indexOf("\ndata: ") + 7).getBytes(UTF_8);
                if (frame.startsWith("event: changes")) {
                    pages.add(Json.read(data, Changes.class));
                } else if (frame.startsWith("event: board")) {
                    board = Json.read(data, Board.class);
                }
            }
        }

        @Override
        public void close() {
            closed = true;
        }

        Set<Entity> entities(Long test) {
            Map<Long, Entity> byId = new HashMap<>();
            pages.stream()
                    .filter(page -> Objects.equals(page.test(), test))
                    .forEach(page -> page.entities().forEach(entity -> byId.put(entity.id(), entity)));
            return new HashSet<>(byId.values());
        }
    }

    private Viewer watch(String query, boolean reading) {
        Viewer viewer = new Viewer();
        viewer.reading = reading;
        console.send(PlainRequest.get("/api/stream?" + query)).stream().open(viewer);
        return viewer;
    }

    @Test
    void aStreamEndsUpWithWhatTheCursorRouteReturnsAndAStalledOneHoldsNobodyUp() throws InterruptedException {
        String run = console.start("Held/waits");
        held.awaitEntered();
        Long test = console.firstDetail(run).test();
        Viewer stalled = watch("run=" + run + "&test=" + test, false);
        Viewer viewer = watch("run=" + run + "&test=" + test, true);
        await().untilAsserted(() -> assertThat(viewer.entities(test))
                .filteredOn(Step.class::isInstance)
                .extracting("status")
                .contains(StepStatus.RUNNING));

        held.released.countDown();
        console.awaitEnd(run);

        assertCatchesUp(viewer, run, test);
        assertThat(stalled.pages).isEmpty();
        stalled.reading = true;
        assertCatchesUp(stalled, run, test);
    }

    private void assertCatchesUp(Viewer viewer, String run, Long test) {
        await().untilAsserted(() -> {
            assertThat(viewer.entities(test))
                    .containsExactlyInAnyOrderElementsOf(
                            console.firstDetail(run).entities());
            assertThat(viewer.entities(null))
                    .containsExactlyInAnyOrderElementsOf(console.get("/api/runs/" + run + "/changes", Changes.class)
                            .entities());
            assertThat(viewer.board).isEqualTo(console.get("/api/board", Board.class));
        });
    }

    private static final class Poller implements StreamSink {
        final List<BoardNews> answers = new CopyOnWriteArrayList<>();
        volatile boolean closed;

        @Override
        public boolean ready() {
            return true;
        }

        @Override
        public void write(byte[] bytes) {
            answers.add(Json.read(bytes, BoardNews.class));
        }

        @Override
        public void close() {
            closed = true;
        }

        BoardNews awaitAnswer() {
            await().until(() -> closed);
            assertThat(answers).hasSize(1);
            return answers.get(0);
        }
    }

    private Poller poll(String query) {
        Poller poller = new Poller();
        console.send(PlainRequest.get("/api/news?" + query)).stream().open(poller);
        return poller;
    }

    @Test
    void aPollWithNoNewsIsHeldUntilThereIsSomeAndThenEnds() {
        String run = console.awaitEnd(console.start("A/long")).id();
        BoardNews first = poll("run=" + run).awaitAnswer();
        Changes outline = console.get("/api/runs/" + run + "/changes", Changes.class);
        assertThat(first.board()).isEqualTo(console.get("/api/board", Board.class));
        assertThat(first.changes()).containsExactly(outline);
        assertThat(first.holds()).isTrue();

        Poller current = poll("run=" + run + "&after=" + outline.cursor() + "&board=" + first.boardTag());
        BoardNews behind = poll("run=" + run + "&board=" + first.boardTag()).awaitAnswer();
        assertThat(behind.changes()).containsExactly(outline);
        assertThat(behind.board()).isNull();
        assertThat(current.answers).isEmpty();

        String next = console.start("Held/waits");
        assertThat(current.awaitAnswer().board().runs()).extracting("id").contains(next);
    }

    @Test
    void aLongDetailArrivesInPages() {
        String run = console.awaitEnd(console.start("A/long")).id();
        Long test = console.firstDetail(run).test();

        Viewer viewer = watch("run=" + run + "&test=" + test, true);

        await().until(() ->
                viewer.entities(test).stream().filter(Step.class::isInstance).count() == 3001);
        assertThat(viewer.pages).anyMatch(Changes::more);
    }

    @Test
    void closingTheConsoleEndsItsStreamsAndThreads() throws InterruptedException {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Viewer viewer = watch("run=" + console.start("Held/waits"), true);
        held.awaitEntered();
        List<Thread> ours = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !before.contains(thread))
                .toList();
        assertThat(ours)
                .isNotEmpty()
                .allMatch(thread -> thread.isDaemon() && thread.getName().startsWith("runboard-"));

        console.close();

        assertThat(viewer.closed).isTrue();
        await().until(() -> ours.stream().noneMatch(Thread::isAlive));
    }
}
