package dev.runboard.replicas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.Runboard;
import dev.runboard.RunboardBuilder;
import dev.runboard.event.RunEvent.LaneClosed;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.TestReplicas;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.scenario.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Replicas of a shop with one quick scenario, and ways to talk to them. */
abstract class OnReplicas {
    final AtomicInteger executed = new AtomicInteger();
    final List<String> heard = new CopyOnWriteArrayList<>();
    TestReplicas replicas;

    @BeforeEach
    void openDatabase(@TempDir Path home) {
        replicas = new TestReplicas(home);
    }

    @AfterEach
    void closeReplicas() {
        replicas.close();
    }

    RunboardBuilder shop(Scenario... more) {
        Scenario pays = Scenario.of("Till", "Pays", s -> s.act("pays", t -> executed.incrementAndGet()));
        return Runboard.builder()
                .scenarios(Stream.concat(Stream.of(pays), Stream.of(more)).toArray(Scenario[]::new))
                .listener(news -> heard.add(news.kind() + " " + news.run().id()));
    }

    /** The JSON is written with single quotes. */
    static PlainRequest request(String method, String path, String json) {
        byte[] body = json.replace('\'', '"').getBytes(UTF_8);
        return switch (method) {
            case "POST" -> PlainRequest.post("/api/" + path, body);
            case "PUT" -> PlainRequest.put("/api/" + path, body);
            default -> new PlainRequest(method, "/api/" + path);
        };
    }

    static JsonNode read(int status, Response response) {
        assertThat(response.status()).as(TestConsole.text(response)).isEqualTo(status);
        return Json.read(response.body(), JsonNode.class);
    }

    static void publishEnded(TestConsole console, String run, AttemptStatus status) {
        new Remote(console, run, "fork")
                .send(new RunOpened("till", null, null, false), new LaneOpened("fork"))
                .begin()
                .end(status)
                .send(new LaneClosed(), new RunSealed());
    }
}
