package dev.runboard.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.Runboard;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Review;
import dev.runboard.model.RunSummary;
import dev.runboard.wire.ReviewList;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A console with local access, and ways to fail and review its runs. */
abstract class OnAConsole {
    @TempDir
    Path home;

    TestConsole console;

    @BeforeEach
    void start() {
        restart();
    }

    void restart(String... settings) {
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

    Remote open(String id) {
        return new Remote(console, id, "p").send(new RunOpened("ledger", null, null, false));
    }

    void fail(String id) {
        open(id).begin().end(AttemptStatus.FAILED).send(new RunSealed());
    }

    /** The body is JSON with single quotes. */
    static PlainRequest reviewOf(String id, String body) {
        return PlainRequest.put(
                "/api/runs/" + id + "/review", body.replace('\'', '"').getBytes(UTF_8));
    }

    Response review(String id, String body) {
        return console.send(reviewOf(id, body));
    }

    static Review accepted(Response response) {
        assertThat(response.status()).as(TestConsole.text(response)).isEqualTo(200);
        return Json.read(response.body(), RunSummary.class).standing().review();
    }

    List<Review> reviews(String id) {
        return console.get("/api/runs/" + id + "/reviews", ReviewList.class).reviews();
    }
}
