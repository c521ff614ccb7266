package dev.runboard.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.Runboard;
import dev.runboard.RunboardBuilder;
import dev.runboard.event.RunEvent;
import dev.runboard.fixtures.FilledBoard;
import dev.runboard.fixtures.Haystack;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Planted;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.TestReplicas;
import dev.runboard.fixtures.Wire;
import dev.runboard.json.Gzip;
import dev.runboard.model.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plants a secret in every field of everything that a board takes, and looks for it in all that it keeps or gives. */
class PlantedSecretTest {
    private static final String BY_KEY = "k3y-9f2";
    private static final String BY_SHAPE = "sh4pe-77c";
    private static final String REGISTERED = "r3g-41d0";
    private static final String HARMLESS = "h4rm";
    private static final Planted PLANTED =
            Planted.everywhere(HARMLESS + " " + REGISTERED + " x://u:" + BY_SHAPE + "@h pwd=" + BY_KEY);

    private static final String KEEP_EVERY_ROW = """
            CREATE TABLE written (place text, content jsonb);
            CREATE FUNCTION keep() RETURNS trigger LANGUAGE plpgsql AS
              'BEGIN INSERT INTO written VALUES (TG_TABLE_NAME, to_jsonb(NEW)); RETURN NULL; END';
            DO $$ DECLARE name text; BEGIN
              FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename <> 'written' LOOP
                EXECUTE format('CREATE TRIGGER keep AFTER INSERT OR UPDATE ON %I FOR EACH ROW EXECUTE FUNCTION keep()', name);
                EXECUTE format('INSERT INTO written SELECT %L, to_jsonb(t) FROM %I t', name, name);
                COMMIT;
              END LOOP;
            END $$
            """;

    @TempDir
    Path home;

    private TestConsole open() {
        return new TestConsole(home, withScenario(), "access=local", "allow=*", "mask.values=" + REGISTERED);
    }

    @Test
    void aSecretReachesNoFileAnswerStreamOrExport() throws IOException {
        Haystack all = new Haystack();
        try (TestConsole console = open()) {
            addAnswers(console, new FilledBoard(Wire.to(console), PLANTED), all);
        }
        all.addFiles(home);

        assertNoSecret(all, "file shop/runs/filled.ndjson", "file shop/plans/", "file shop/published/");
    }

    @Test
    void aSecretReachesNoRowOfAnyTableEvenForAMoment() throws IOException, SQLException {
        Haystack all = new Haystack();
        try (TestReplicas replicas = new TestReplicas(home)) {
            replicas.join("first", withScenario(), "mask.values=" + REGISTERED);
            // What it is told, it relays to the first through the database.
            TestConsole second = replicas.join("second", withScenario(), "mask.values=" + REGISTERED);
            replicas.execute(KEEP_EVERY_ROW);
            addAnswers(second, new FilledBoard(Wire.to(second), PLANTED), all);
            addRows(replicas, all);
        }
        all.addFiles(home);

        assertNoSecret(all, "table runboard_log", "table runboard_documents");
    }

    private static void addRows(TestReplicas replicas, Haystack all) throws SQLException {
        try (Connection connection = replicas.connect();
                ResultSet cell = connection
                        .createStatement()
                        .executeQuery(
                                "SELECT DISTINCT place, value FROM written, jsonb_each_text(content) WHERE value IS NOT NULL")) {
            while (cell.next()) {
                String value = cell.getString(2);
                all.add(
                        "table " + cell.getString(1),
                        value.startsWith("\\x") ? HexFormat.of().parseHex(value.substring(2)) : value.getBytes(UTF_8));
            }
        }
    }

    private static RunboardBuilder withScenario() {
        return Runboard.builder().scenarios(FilledBoard.scenario("Leaks", PLANTED));
    }

    private static void assertNoSecret(Haystack all, String... stores) {
        for (String secret : List.of(BY_KEY, BY_SHAPE, REGISTERED)) {
            assertThat(all.placesWith(secret)).as(secret).isEmpty();
        }
        // What stood beside the secrets is found, so the search does reach those places.
        assertThat(all.placesWith(HARMLESS))
                .contains("stream", "runs/filled/export?format=html", "runs/filled/recording");
        for (String store : stores) {
            assertThat(all.placesWith(HARMLESS)).as(store).anyMatch(place -> place.startsWith(store));
        }
    }

    private static void addAnswers(TestConsole console, FilledBoard board, Haystack all) {
        Wire wire = Wire.to(console);
        for (String question : board.questions()) {
            Wire.Answer answer = wire.send("GET", question, new byte[0]);
            assertThat(answer.status()).as("%s: %s", question, answer.text()).isIn(200, 404, 409);
            all.add(question, answer.body());
        }
        for (String run : board.runs) {
            all.add(
                    "stream",
                    streamOf(
                            console,
                            "run=" + run + "&test="
                                    + FilledBoard.testsOf(wire, run).get(0)));
        }
        all.add("log", String.join("\n", console.log).getBytes(UTF_8));
    }

    private static byte[] streamOf(TestConsole console, String query) {
        FirstPush viewer = new FirstPush();
        EventStream stream = console.send(PlainRequest.get("/api/stream?" + query)).stream();
        stream.open(viewer);
        byte[] pushed = viewer.await();
        stream.closed();
        return pushed;
    }

    @Test
    void theSearchFindsASecretInGzipInBase64InAZip() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(home.resolve("a.zip")))) {
            zip.putNextEntry(new ZipEntry("page.html"));
            zip.write(("<p>" + Base64.getEncoder().encodeToString(Gzip.write(PLANTED)) + "</p>").getBytes(UTF_8));
        }
        assertThat(new Haystack().addFiles(home).placesWith(BY_KEY)).containsExactly("file a.zip");
    }

    @Test
    void anExportedReportDoesNotSayWhereTheCheckoutLies() {
        try (TestConsole console = open()) {
            Checkout checkout = new Checkout("/home/alice/main", "/home/alice/till", "the-branch", null);
            new Remote(console, "r", "p")
                    .send(new RunEvent.RunOpened("till", null, null, false, checkout, null, false, false))
                    .pass()
                    .send(new RunEvent.RunSealed());
            Haystack report = new Haystack()
                    .add(
                            "report",
                            Wire.to(console).get("runs/r/export?format=html").body());

            assertThat(report.placesWith("the-branch")).isNotEmpty();
            assertThat(report.placesWith("/home/alice")).isEmpty();
        }
    }
}
