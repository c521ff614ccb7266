package dev.runboard.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.RunboardBuilder;
import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.host.NotificationKind;
import dev.runboard.host.ReportSink;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Publication;
import dev.runboard.model.PublicationState;
import dev.runboard.model.ReviewClass;
import dev.runboard.wire.PublishAnswer;
import dev.runboard.wire.PublishAnswers;
import dev.runboard.wire.PublishOutcome;
import dev.runboard.wire.PublishRequest;
import dev.runboard.wire.ReviewRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A console whose sink a test can swap or hold. */
abstract class WithASink {
    @TempDir
    Path home;

    final List<String> delivered = new CopyOnWriteArrayList<>();
    final List<String> told = new CopyOnWriteArrayList<>();
    final Semaphore leave = new Semaphore(0);
    volatile ReportSink sink = (run, report) -> URI.create("https://reports.example/" + run.id());
    TestConsole console;

    @AfterEach
    void close() {
        leave.release(100);
        console.close();
    }

    void open(RunboardBuilder builder, String... settings) {
        builder.listener(news -> {
            if (news.kind() == NotificationKind.PUBLISH_FAILED) {
                told.add(news.run().id());
            }
        });
        console = new TestConsole(
                home,
                builder,
                Stream.concat(Stream.of("access=local"), Stream.of(settings)).toArray(String[]::new));
    }

    void openWithSink(String... settings) {
        open(
                Runboard.builder().reportSink((run, report) -> {
                    delivered.add(run.id());
                    return sink.publish(run, report);
                }),
                settings);
    }

    void holdTheSink() {
        sink = (run, report) -> {
            leave.acquire();
            return null;
        };
    }

    Remote begin(String id) {
        return new Remote(console, id, "fork")
                .send(new RunOpened("till", null, null, false), new LaneOpened("fork"))
                .begin();
    }

    void ended(String id, AttemptStatus status) {
        begin(id).end(status).send(new LaneClosed(), new RunSealed());
    }

    void passed(String... ids) {
        Stream.of(ids).forEach(id -> ended(id, AttemptStatus.PASSED));
    }

    void review(String id, String note, int revision) {
        byte[] body = Json.write(new ReviewRequest(ReviewClass.FLAKY, note, revision, null, "Alice"));
        assertThat(console.send(PlainRequest.put("/api/runs/" + id + "/review", body))
                        .status())
                .isEqualTo(200);
    }

    List<PublishAnswer> publish(String... ids) {
        Response response =
                console.send(PlainRequest.post("/api/publications", Json.write(new PublishRequest(List.of(ids)))));
        assertThat(response.status()).as(TestConsole.text(response)).isEqualTo(200);
        return Json.read(response.body(), PublishAnswers.class).runs();
    }

    PublishOutcome outcomeOf(String id) {
        return publish(id).get(0).outcome();
    }

    static ConditionFactory soon() {
        return await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofSeconds(30));
    }

    Publication awaitState(String id, PublicationState state) {
        return soon().until(
                        () -> console.summary(id).standing().publication(),
                        found -> found != null && found.state() == state);
    }

    String read(Response response) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        response.download().writeTo(body);
        return body.toString(UTF_8);
    }
}
