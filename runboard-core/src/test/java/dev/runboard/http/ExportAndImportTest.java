package dev.runboard.http;

import static dev.runboard.fixtures.TestConsole.problem;
import static dev.runboard.fixtures.TestConsole.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.masking.Masking;
import dev.runboard.model.Origin;
import dev.runboard.model.RunSummary;
import dev.runboard.wire.Board;
import dev.runboard.wire.RunList;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportAndImportTest {
    private static final String FAILING = """
            <testsuite name="Cart / Zoë" timestamp="2001-02-03T04:05:06" time="2">
            <testcase name="a"><failure message="password=hunter2222"/></testcase></testsuite>""";

    @TempDir
    Path home;

    private TestConsole console;

    @BeforeEach
    void open() {
        console = TestConsole.open(home);
    }

    @AfterEach
    void close() {
        console.close();
    }

    private RunSummary created(Response response) {
        assertThat(response.status()).as(text(response)).isEqualTo(201);
        return Json.read(response.body(), RunSummary.class);
    }

    private Response export(String run, String query) {
        return console.send(PlainRequest.get("/api/runs/" + run + "/export" + query));
    }

    private static String content(Response response) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        response.download().writeTo(out);
        return out.toString(UTF_8);
    }

    private List<String> stored() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("shop/runs"))) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    private static byte[] zip(String... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndContents.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndContents[i]));
                zip.write(namesAndContents[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    @Test
    void aReportIsOnlyEverADownload() throws IOException {
        Response report = export(created(console.post("/api/imports", FAILING)).id(), "?format=html");

        assertThat(report.headers().get("Content-Disposition")).matches("attachment; filename=\"Cart-Zo-.*\\.html\"");
        assertThat(report.headers()).containsEntry("Content-Security-Policy", "default-src 'none'; sandbox");
        assertThat(content(report)).contains("id=\"outline-0\"").endsWith("</html>\n");
    }

    @Test
    void anImportIsAMaskedRunWithItsOwnTimesThatOutlastsARestart() throws IOException {
        RunSummary run = created(console.post("/api/imports?name=cart.xml", FAILING));

        assertThat(run.origin()).isEqualTo(new Origin("import", "cart.xml", null, console.clock.millis()));
        assertThat(run.startedAt())
                .isEqualTo(Instant.parse("2001-02-03T04:05:06Z").toEpochMilli());
        assertThat(run.firstFailure()).isEqualTo("a: password=" + Masking.MASK);
        assertThat(stored())
                .containsExactlyInAnyOrder(
                        run.id() + ".ndjson", run.id() + ".summary.json", run.id() + ".contents.json");
        assertThat(home.resolve("shop/runs/" + run.id() + ".ndjson"))
                .content(UTF_8)
                .doesNotContain("hunter2222");

        console.close();
        Files.createDirectories(home.resolve("shop/runs/crashed.draft/attachments"));
        console = TestConsole.open(home);
        assertThat(console.get("/api/board", Board.class).runs()).containsExactly(run);
        assertThat(stored()).hasSize(3);
    }

    @Test
    void oldResultsAreListedAndRetainedAsNew() {
        for (int i = 0; i < 6; i++) {
            created(console.post("/api/imports", FAILING.replace("2001", "2020")));
        }
        console.clock.advance(Duration.ofSeconds(1));
        RunSummary old = created(console.post("/api/imports", FAILING));
        console.clock.advance(Duration.ofSeconds(1));
        RunSummary next = created(console.post("/api/imports", FAILING.replace("2001", "2020")));

        assertThat(console.get("/api/board", Board.class).runs()).hasSize(5).startsWith(next, old);
    }

    @Test
    void aZipIsOneRunWithItsAttachments() throws IOException {
        String ctrf =
                "{\"results\":{\"tests\":[{\"name\":\"b\",\"status\":\"passed\",\"screenshot\":\"iVBORw0KGgo=\"}]}}";
        Response response = console.send(PlainRequest.post(
                "/api/imports?suite=nightly", zip("a.json", ctrf, "b/c.xml", FAILING, "notes.txt", "hello")));

        RunSummary run = created(response);
        assertThat(run)
                .extracting(RunSummary::suite, one -> one.counts().total())
                .containsExactly("nightly", 2);
        assertThat(Json.read(response.body(), JsonNode.class)
                        .at("/passedOver/0/name")
                        .asText())
                .isEqualTo("notes.txt");
        String path = Json.read(content(export(run.id(), "")).getBytes(UTF_8), JsonNode.class)
                .at("/results/tests/0/attachments/0/path")
                .asText();
        assertThat(console.send(PlainRequest.get("/" + path)).body())
                .isEqualTo(Base64.getDecoder().decode("iVBORw0KGgo="));
    }

    @Test
    void aRefusedImportLeavesNothing() throws IOException {
        byte[] zip = zip("a.xml", FAILING, "b.xml", FAILING.substring(0, 90));

        assertThat(problem(400, console.send(PlainRequest.post("/api/imports", zip))))
                .startsWith("b.xml, line 2");
        assertThat(problem(400, console.send(PlainRequest.post("/api/imports?name=all.zip", Arrays.copyOf(zip, 200)))))
                .startsWith("all.zip: the zip is cut off");
        assertThat(problem(400, console.send(PlainRequest.post("/api/imports", zip("a.txt", "hello")))))
                .contains("no result file", "a.txt");
        assertThat(problem(400, console.post("/api/imports", ""))).contains("it is empty");
        assertThat(console.get("/api/runs", RunList.class).total()).isZero();
        assertThat(stored()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'',.ctrf.json,application/json",
        "?format=junit,.junit.xml,application/xml",
        "?format=ndjson,.ndjson,application/x-ndjson"
    })
    void anExportIsANamedFileThatCanBeImported(String query, String ending, String type) throws IOException {
        RunSummary run = created(console.post("/api/imports", FAILING));

        Response response = export(run.id(), query);

        assertThat(response.headers())
                .containsEntry("Content-Type", type)
                .containsEntry("Content-Disposition", "attachment; filename=\"Cart-Zo-" + run.id() + ending + "\"");
        assertThat(created(console.post("/api/imports", content(response))))
                .usingRecursiveComparison()
                .ignoringFields("id")
                .isEqualTo(run);
    }

    @Test
    void anUnknownFormatOrRunIsRefused() {
        String run = created(console.post("/api/imports", FAILING)).id();

        assertThat(problem(400, export(run, "?format=pdf"))).contains("\"pdf\"", "ctrf, junit, ndjson");
        problem(404, export("absent", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ctrf", "junit", "ndjson"})
    void aLiveRunGoesOnWhileItsExportIsReadWhichShowsItAsItWas(String format) throws IOException {
        publish(
                1,
                Stream.concat(
                        Stream.of("\"runOpened\",\"suite\":\"s\""),
                        IntStream.rangeClosed(1, 1500)
                                .mapToObj(
                                        "\"testDeclared\",\"test\":%d,\"identity\":\"t\",\"name\":\"t\""::formatted)));
        String before = content(export("live", "?format=" + format));
        AtomicInteger pieces = new AtomicInteger();
        ByteArrayOutputStream reader = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                if (pieces.getAndIncrement() == 0) {
                    Stream<String> rest =
                            Stream.of("\"attemptFinished\",\"test\":1500,\"status\":\"passed\"", "\"runSealed\"");
                    assertThat(CompletableFuture.runAsync(() -> publish(1502, rest)))
                            .succeedsWithin(Duration.ofSeconds(30));
                }
                super.write(bytes, offset, length);
            }
        };

        export("live", "?format=" + format).download().writeTo(reader);

        assertThat(pieces).hasValueGreaterThan(2);
        assertThat(reader.toString(UTF_8)).isEqualTo(before);
        assertThat(console.summary("live").counts().passed()).isOne();
    }

    private void publish(int first, Stream<String> events) {
        AtomicInteger n = new AtomicInteger(first);
        String batch = events.map(event -> "{\"publisher\":\"p\",\"n\":%d,\"at\":1,\"event\":{\"type\":%s}}\n"
                        .formatted(n.getAndIncrement(), event))
                .collect(Collectors.joining());
        assertThat(console.post("/api/runs/live/events", batch).status()).isEqualTo(200);
    }
}
