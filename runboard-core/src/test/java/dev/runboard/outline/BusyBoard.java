package dev.runboard.outline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.fixtures.LargeRun;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.StreamSink;
import dev.runboard.model.Changes;
import dev.runboard.model.Counts;
import dev.runboard.model.LogLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** What {@link HeapTest} runs in a small heap. It ends with an error unless every run arrives whole. */
public final class BusyBoard {
    private static final int RUNS = 10;
    private static final int TESTS = 100_000;
    private static final int BATCH = 2_000;

    /** Each of these takes seconds, and this many would not fit the heap together. */
    private static final int WHOLE_LOGS = 5;

    private BusyBoard() {}

    public static void main(String[] arguments) throws IOException {
        Path home = Path.of(arguments[0]);
        List<Path> batches = writeBatches(home);
        try (TestConsole console = TestConsole.open(home)) {
            for (int run = 0; run < RUNS; run++) {
                publishWatched(console, "run-" + run, batches, run == 0);
            }
        }
        try (TestConsole console = TestConsole.open(home)) {
            for (int run = 0; run < RUNS; run++) {
                open(console, "run-" + run, run < WHOLE_LOGS);
            }
        }
    }

    private static List<Path> writeBatches(Path folder) throws IOException {
        LargeRun run = new LargeRun();
        List<Path> files = new ArrayList<>();
        for (int batch = 0; batch <= TESTS / BATCH + 1; batch++) {
            String text = batch == 0 ? run.opening() : batch <= TESTS / BATCH ? run.results(BATCH) : run.closing();
            files.add(Files.writeString(folder.resolve("batch-" + batch), text));
        }
        return files;
    }

    /** Its viewers stay connected to the end. One of them has stopped reading. */
    private static void publishWatched(TestConsole console, String run, List<Path> batches, boolean read)
            throws IOException {
        Viewer viewer = new Viewer(read);
        for (Path batch : batches) {
            assertThat(console.post("/api/runs/" + run + "/events", Files.readString(batch))
                            .status())
                    .isEqualTo(200);
            if (batch.equals(batches.get(1))) {
                console.send(PlainRequest.get("/api/stream?test=3&run=" + run)).stream()
                        .open(viewer);
                console.send(PlainRequest.get("/api/stream?run=" + run)).stream()
                        .open(new Viewer(false));
            }
        }
        assertThat(console.summary(run).counts()).isEqualTo(new Counts(TESTS, 95_000, 0, 5_000, 0, 0, 0));
        await().pollDelay(Duration.ZERO).atMost(Duration.ofMinutes(2)).until(() -> !read || viewer.sawLastTest);
    }

    private static void open(TestConsole console, String run, boolean wholeLog) {
        OutlineChunk first = ReadOutline.chunk(console, run, 0);
        long failed = first.tests().id().get(0);
        assertThat(console.get("/api/runs/" + run + "/changes?test=" + failed, Changes.class)
                        .entities())
                .hasAtLeastOneElementOfType(LogLine.class);
        OutlineChunk last =
                ReadOutline.chunk(console, run, first.head().starts().size());
        assertThat(last.tests().name()).last().asString().endsWith(TESTS + "()");
        if (wholeLog) {
            assertThat(console.get("/api/runs/" + run + "/changes", Changes.class)
                            .more())
                    .isTrue();
        }
    }

    private static final class Viewer implements StreamSink {
        private final boolean reading;
        private volatile boolean sawLastTest;

        Viewer(boolean reading) {
            this.reading = reading;
        }

        @Override
        public boolean ready() {
            return reading;
        }

        @Override
        public void write(byte[] bytes) {
            sawLastTest = sawLastTest || new String(bytes, UTF_8).contains(TESTS + "()");
        }

        @Override
        public void close() {}
    }
}
