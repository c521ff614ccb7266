package dev.runboard.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.Runboard;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.wire.CatalogListing;
import dev.runboard.wire.Problem;
import dev.runboard.wire.RunList;
import dev.runboard.wire.StartRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A console with short words for starting runs. In a request, single quotes stand for double ones. */
final class CatalogConsole implements AutoCloseable {
    final TestConsole console;

    CatalogConsole(Path home, List<ScenarioCollection> collections, List<Scenario> scenarios, String... settings) {
        console = new TestConsole(
                home,
                Runboard.builder().scenarios(scenarios.toArray(Scenario[]::new)).collections(() -> collections),
                Stream.concat(Stream.of("access=local", "allow=*"), Stream.of(settings))
                        .toArray(String[]::new));
    }

    static Scenario passing(String feature, String name) {
        return Scenario.of(feature, name, s -> s.act("passes", t -> {}));
    }

    CatalogListing listing() {
        return console.get("/api/catalog", CatalogListing.class);
    }

    String start(String request) {
        console.clock.advance(Duration.ofMillis(1));
        return console.start(Json.read(request.replace('\'', '"').getBytes(UTF_8), StartRequest.class));
    }

    RunSummary run(String request) {
        return console.awaitEnd(start(request));
    }

    /** Asserts that the request is refused with this status, and that nothing has started. */
    Problem refused(int status, String request) {
        Response response = console.post("/api/runs", request.replace('\'', '"'));
        TestConsole.problem(status, response);
        assertThat(console.get("/api/runs", RunList.class).runs()).isEmpty();
        return Json.read(response.body(), Problem.class);
    }

    <T extends Entity> List<T> outline(String run, Class<T> kind) {
        return console.get("/api/runs/" + run + "/changes", Changes.class).entities().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .sorted(Comparator.comparingLong(Entity::id))
                .toList();
    }

    List<TestCase> tests(RunSummary run) {
        return outline(run.id(), TestCase.class);
    }

    String export(String run, String format) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        console.send(PlainRequest.get("/api/runs/" + run + "/export?format=" + format))
                .download()
                .writeTo(file);
        return file.toString(UTF_8);
    }

    String text(String path) {
        return TestConsole.text(console.send(PlainRequest.get(path)));
    }

    @Override
    public void close() {
        console.close();
    }
}
