package dev.runboard.http;

import static dev.runboard.fixtures.PlainRequest.get;
import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.model.RunStatus;
import dev.runboard.recording.Recording;
import dev.runboard.runs.PackedRecording;
import dev.runboard.scenario.Scenario;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingRouteTest {
    @AutoClose
    private final TestConsole console;

    private int number;

    RecordingRouteTest(@TempDir Path home) {
        console = TestConsole.open(home, Scenario.of("A", "a", s -> s.act("nothing", t -> {})));
    }

    private String line(String event) {
        return "{\"publisher\":\"p\",\"n\":" + ++number + ",\"at\":1000,\"event\":" + event + "}\n";
    }

    private void publish(String batch) {
        Response response = console.post("/api/runs/r1/events", batch);
        assertThat(response.status()).as(TestConsole.text(response)).isEqualTo(200);
    }

    private void openARunWithOneTest() {
        publish(line("{\"type\":\"runOpened\",\"suite\":\"unit\"}")
                + line("{\"type\":\"testDeclared\",\"test\":1,\"identity\":\"a\",\"name\":\"a\"}")
                + line("{\"type\":\"attemptStarted\",\"test\":1}"));
    }

    @Test
    void aRecordingIsAFileThatGoesFromTheQueueToTheEnd() throws IOException {
        String run = console.start("A/a");
        console.awaitEnd(run);

        Response plain = console.send(get("/api/runs/" + run + "/recording"));
        Response packed = console.send(get("/api/runs/" + run + "/recording").with("Accept-Encoding", "gzip"));

        Recording recording = Json.read(plain.body(), Recording.class);
        assertThat(recording.format()).isEqualTo("runboard-recording");
        assertThat(recording.frames().stream()
                        .map(frame -> frame.changes().get(0).summary().status())
                        .distinct())
                .containsExactly(RunStatus.QUEUED, RunStatus.RUNNING, RunStatus.PASSED);
        assertThat(plain.headers())
                .containsEntry("Content-Disposition", "attachment; filename=\"" + run + ".recording.json\"");
        assertThat(new GZIPInputStream(new ByteArrayInputStream(packed.body()))).hasBinaryContent(plain.body());
    }

    @Test
    void aLiveRunIsRecordedAsFarAsItHasCome() {
        openARunWithOneTest();

        assertThat(console.get("/api/runs/r1/recording", Recording.class).frames())
                .hasSize(3)
                .last()
                .extracting(frame -> frame.changes().get(0).summary())
                .usingRecursiveComparison()
                .ignoringFields("standing")
                .isEqualTo(console.summary("r1"));
        problem(404, console.send(get("/api/runs/r2/recording")));
    }

    @Test
    void aHugeRunIsRefusedWithItsSizeAndTheLimit() {
        openARunWithOneTest();
        String logged = "{\"type\":\"logged\",\"test\":1,\"text\":\"" + "word ".repeat(52_000) + "\"}";
        long most = PackedRecording.LARGEST_LOG >> 20;
        for (int batch = 0; batch <= most; batch++) {
            publish(Stream.generate(() -> line(logged)).limit(4).collect(Collectors.joining()));
        }

        assertThat(problem(413, console.send(get("/api/runs/r1/recording"))))
                .contains("its log has " + (most + 1) + " MB", "the most is " + most + " MB");
    }
}
