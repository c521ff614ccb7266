package dev.runboard.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.Runboard;
import dev.runboard.fixtures.Filled;
import dev.runboard.fixtures.FilledBoard;
import dev.runboard.fixtures.Fuzzer;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Planted;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.Wire;
import dev.runboard.json.Json;
import dev.runboard.wire.StartRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a board has taken, it must also be able to show and export. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RequestsFuzzTest {
    private static final byte[] NOTHING = {};
    private static final List<String> LISTS = List.of(
            "board",
            "runs?q=plain",
            "run-facets",
            "flaky",
            "notifications",
            "event-models",
            "event-model",
            "event-model/coverage",
            "last-runs");

    private final AtomicInteger ids = new AtomicInteger();
    private TestConsole console;
    private Answers answers;
    private FilledBoard board;

    @BeforeAll
    void fill(@TempDir Path home) {
        console = TestConsole.open(home, FilledBoard.scenario("Plain", Planted.PLAIN));
        answers = new Answers(console);
        board = new FilledBoard(answers.wire, Planted.PLAIN);
    }

    @AfterAll
    void close() {
        console.close();
    }

    private List<byte[]> bodiesTo(String path) {
        return board.sent.stream()
                .filter(sent -> sent.path().matches(path))
                .map(FilledBoard.Sent::body)
                .toList();
    }

    private void show(String run) throws Exception {
        answers.to(FilledBoard.questionsAbout(answers.wire, run));
        answers.to(LISTS);
    }

    @Test
    void batches() {
        new Fuzzer("batch", 40).bytes(bodiesTo("runs/.*/events"), batch -> {
            String run = "run-" + ids.incrementAndGet();
            if (answers.to("POST", "runs/" + run + "/events", batch).status() == 200) {
                show(run);
            }
        });
    }

    @Test
    void resultFiles() throws IOException {
        List<byte[]> files = new ArrayList<>(bodiesTo("imports.*"));
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(zipped)) {
            zip.putNextEntry(new ZipEntry("unit/TEST-a.xml"));
            zip.write(files.get(1));
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(files.get(2));
        }
        files.addAll(List.of(zipped.toByteArray(), packed.toByteArray()));
        new Fuzzer("import", 60).bytes(files, file -> {
            Wire.Answer answer = answers.to("POST", "imports", file);
            assertThat(answer.status()).as(answer.text()).isIn(201, 400, 413);
            if (answer.status() == 201) {
                show(answer.json().get("id").asText());
            }
        });
    }

    @Test
    void eventModels() {
        new Fuzzer("model", 50).bytes(bodiesTo("event-model"), document -> {
            Wire.Answer answer = answers.to("PUT", "event-model", document);
            if (answer.status() == 200) {
                JsonNode sent = Json.read(document, JsonNode.class);
                String name =
                        "?name=" + FilledBoard.encoded(answer.json().get("name").asText());
                answers.to(List.of("event-models", "event-model" + name, "event-model/coverage" + name));
                answers.to(
                        "DELETE",
                        "event-model" + name + "&source="
                                + FilledBoard.encoded(sent.path("source").asText()),
                        NOTHING);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"plans", "schedules"})
    void savedDocuments(String kind) {
        // The seeds are there already, and would be refused as duplicates.
        List<String> seeds = bodiesTo(kind).stream()
                .map(body -> new String(body, UTF_8).replace("\"plain", "\"other"))
                .toList();
        new Fuzzer(kind, 50).text(seeds, document -> {
            Wire.Answer answer = answers.to("POST", kind, document.getBytes(UTF_8));
            if (answer.status() == 201) {
                answers.to(List.of(kind));
                answers.wire.expect(
                        "DELETE", kind + "/" + answer.json().findValue("id").asText() + "?revision=1", NOTHING);
            }
        });
    }

    @Test
    void registrations() {
        new Fuzzer("runner", 50).bytes(bodiesTo("runners/.*"), registration -> {
            String runner = "runners/r" + ids.incrementAndGet();
            if (answers.to("PUT", runner, registration).status() == 200) {
                answers.to(List.of(runner, "board", "runs/filled/offer", "event-model/coverage"));
                String instance =
                        Json.read(registration, JsonNode.class).get("instance").asText();
                answers.wire.expect("POST", runner + "/poll", Map.of("instance", instance, "state", "exited"));
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"runs", "builds/filled", "runs/filled/review", "publications"})
    void otherBodies(String path) {
        String method = path.contains("/") ? "PUT" : "POST";
        List<byte[]> seeds = new ArrayList<>(bodiesTo(path));
        if (path.equals("runs")) {
            seeds.add(Json.write(new Filled(Planted.PLAIN)
                    .without("Breakpoint.source", "StartRequest.runner", "StartRequest.rerun", "StartRequest.version")
                    .of(StartRequest.class)));
            seeds.add("{\"rerun\":\"filled\",\"failedOnly\":true,\"node\":1}".getBytes(UTF_8));
        }
        new Fuzzer(path.replace('/', '-'), 40).bytes(seeds, body -> {
            answers.to(method, path, body);
            answers.to(List.of("board"));
        });
    }

    @Test
    void pathsAndQueries() {
        List<String> seeds = new ArrayList<>(board.questions().stream()
                .filter(path -> !path.matches("runs/[0-9e].*"))
                .toList());
        seeds.addAll(List.of(
                "runs?q=plain+words&suite=plain&status=failed&list=unreviewed&current=1&scenario=a&limit=5",
                "test-history?test=plain+words&suite=plain+words&occurrence=1&offset=0&limit=20&run=filled&node=4",
                "trends?suite=plain+words&source=a&runs=50",
                "runs/filled/source?file=plain+words&module=plain+words",
                "runs/filled/failure?test=plain",
                "runs/filled/outline?chunk=0",
                "runs/filled/events?after=2&test=4",
                "event-model/touches?slice=plain&run=filled"));
        new Fuzzer("query", 400).text(seeds, path -> answers.to(List.of(path)));
    }

    @Test
    void crons() {
        List<String> seeds = List.of(
                "cron=*/15 8-17 1,15 JAN-MAR *&zone=Europe/Zurich",
                "cron=0 3 29 2 MON-FRI",
                "cron=@daily",
                "every=120&minute=5&hour=8&lastHour=17&days=135");
        new Fuzzer("cron", 300).text(seeds, query -> answers.to(List.of("schedule-timing?" + query)));
    }

    @Test
    void headersAndCookies(@TempDir Path home) {
        try (TestConsole guarded = new TestConsole(home, Runboard.builder(), "token=a-token-for-this-test")) {
            String cookie = guarded.post("/sign-in", "{\"token\":\"a-token-for-this-test\",\"name\":\"Alice\"}")
                    .headers()
                    .get("Set-Cookie");
            List<String> seeds = List.of(
                    "a=b; " + cookie.split(";", 2)[0],
                    "http://localhost:8080",
                    "[::1]:8080",
                    "gzip;q=0.5, br",
                    "120",
                    "a-token-for-this-test");
            new Fuzzer("header", 150).text(seeds, value -> {
                for (String header : List.of(
                        "Cookie",
                        "Origin",
                        "Host",
                        "Accept-Encoding",
                        "Content-Length",
                        "Runboard-Token",
                        "X-Forwarded-Host")) {
                    for (TestConsole each : List.of(guarded, console)) {
                        for (PlainRequest request : List.of(
                                PlainRequest.get("/api/session"),
                                PlainRequest.get("/api/runs/filled/outline"),
                                PlainRequest.post("/api/publications", "{}"))) {
                            if (each.send(request.with(header, value)).status() >= 500) {
                                throw new AssertionError(header, each.lastThrown);
                            }
                        }
                    }
                }
            });
        }
    }
}
