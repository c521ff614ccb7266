package dev.runboard.http;

import static dev.runboard.fixtures.TestConsole.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.model.RunStatus;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.Appended;
import dev.runboard.wire.EventPage;
import dev.runboard.wire.RunList;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PublishingTest {
    private static final String OPEN = line(1, "{\"type\":\"runOpened\",\"suite\":\"unit\",\"newField\":1}");
    private static final String DECLARE =
            line(2, "{\"type\":\"testDeclared\",\"test\":1,\"identity\":\"a\",\"name\":\"a\"}");
    private static final String PASS = line(3, "{\"type\":\"attemptFinished\",\"test\":1,\"status\":\"passed\"}");
    private static final String SEAL = line(4, "{\"type\":\"runSealed\"}");

    @AutoClose
    private final TestConsole console;

    PublishingTest(@TempDir Path home) {
        console = TestConsole.open(home, Scenario.of("A", "a", s -> s.act("nothing", t -> {})));
    }

    private static String line(int n, String event) {
        return "{\"publisher\":\"p\",\"n\":" + n + ",\"at\":1000,\"event\":" + event + "}\n";
    }

    private Appended publish(String batch) {
        Response response = console.post("/api/runs/r1/events", batch);
        assertThat(response.status()).as(TestConsole.text(response)).isEqualTo(200);
        return Json.read(response.body(), Appended.class);
    }

    @Test
    void resendingABatchChangesNothing() {
        assertThat(publish(OPEN + DECLARE)).isEqualTo(new Appended(2, 2));
        assertThat(publish(DECLARE + PASS + PASS + SEAL)).isEqualTo(new Appended(2, 4));
        assertThat(publish(OPEN + DECLARE + PASS + SEAL)).isEqualTo(new Appended(0, 4));

        assertThat(console.summary("r1").status()).isEqualTo(RunStatus.PASSED);
        assertThat(console.get("/api/runs/r1/events?after=2", EventPage.class).events())
                .extracting(Envelope::seq)
                .containsExactly(3L, 4L);
        problem(409, console.post("/api/runs/r1/events", line(5, "{\"type\":\"laneClosed\"}")));
    }

    /** A filter of the host may unpack a body, and leave its header. */
    @ParameterizedTest
    @ValueSource(ints = {-20, 0, 20})
    void aBodyIsReadToItsEndWhateverLengthItDeclares(int error) {
        byte[] batch = (OPEN + DECLARE + PASS + SEAL).getBytes(UTF_8);

        console.send(new PlainRequest("POST", "/api/runs/r1/events")
                .carrying(new ByteArrayInputStream(batch))
                .with("Content-Length", "" + (batch.length + error)));

        assertThat(console.summary("r1").status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aBatchSavedOnWindowsReadsTheSame() {
        publish("\uFEFF"
                + ("{\"format\":\"runboard\",\"version\":1}\n" + OPEN + "\n" + DECLARE + PASS + SEAL.strip())
                        .replace("\n", "\r\n"));

        assertThat(console.summary("r1").status()).isEqualTo(RunStatus.PASSED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"type":"teleported"}                                 | "teleported" is unknown
            {"type":"testDeclared","test":1,"name":"a"}           | "identity" is missing
            {"type":"attemptFinished","test":1,"status":"green"}  | "green" does not fit
            {"type":"cancelRequested","reason":"x"}               | only the board
            {"type":                                              | Unexpected
            """)
    void oneBadLineRefusesTheWholeBatch(String event, String cause) {
        assertThat(problem(400, console.post("/api/runs/r1/events", OPEN + line(2, event))))
                .contains("Line 2", cause);

        assertThat(console.get("/api/runs", RunList.class).total()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"oops", "null", "[1]", "{\"publisher\":\"p\",", "}"})
    void aBadLineIsCountedPastTheHeaderAndBlankLines(String bad) {
        String batch = "{\"format\":\"runboard\",\"version\":1}\r\n" + OPEN + "\n" + bad + "\n" + DECLARE;

        assertThat(problem(400, console.post("/api/runs/r1/events", batch))).startsWith("Line 4:");
    }

    @Test
    void otherBadBatchesAreExplained() {
        assertThat(problem(
                        400, console.post("/api/runs/r1/events", "{\"format\":\"runboard\",\"version\":2}\n" + OPEN)))
                .contains("version 2");
        assertThat(problem(400, console.post("/api/runs/r1/events", OPEN.replace("\"p\"", "\"board\""))))
                .contains("publisher");
        assertThat(problem(400, console.post("/api/runs/../events", OPEN))).contains("run id");
        assertThat(problem(404, console.post("/api/runs/r1/events", DECLARE))).contains("runOpened");
        assertThat(problem(409, console.post("/api/runs/" + console.start("A/a") + "/events", DECLARE)))
                .contains("executed by this application");
    }

    @Test
    void silenceMakesAnOrphanAndTheNextWordRevivesIt() {
        publish(OPEN + DECLARE);
        console.clock.advance(Duration.ofSeconds(31));
        assertThat(console.awaitEnd("r1").status()).isEqualTo(RunStatus.ORPHANED);

        publish(PASS + SEAL);

        assertThat(console.summary("r1").status()).isEqualTo(RunStatus.PASSED);
    }
}
