package dev.runboard.store.formats;

import static dev.runboard.store.formats.FixtureShop.get;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.database.Database;
import dev.runboard.database.Migrations;
import dev.runboard.fixtures.Latches;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.TestPostgres;
import dev.runboard.model.Changes;
import dev.runboard.model.PublicationState;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.store.LogFormat;
import dev.runboard.wire.Board;
import dev.runboard.wire.RunList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StoredFormatsTest {
    private static final String RECORD = "scripts/record-formats makes the current version's fixtures";

    @Test
    void everyVersionHasItsFixture() throws IOException {
        List<String> due = new ArrayList<>();
        IntStream.rangeClosed(1, LogFormat.VERSION).forEach(version -> due.add("files-" + version));
        IntStream.rangeClosed(1, Migrations.LATEST).forEach(version -> due.add("postgres-" + version + ".sql"));

        assertThat(Fixtures.all()).as(RECORD).containsExactlyInAnyOrderElementsOf(due);
    }

    @ParameterizedTest
    @MethodSource("dev.runboard.store.formats.Fixtures#all")
    void aStoredBoardOpensWhole(String fixture, @TempDir Path home) throws IOException {
        String url = null;
        if (fixture.endsWith(".sql")) {
            url = Fixtures.restore(fixture);
            assertThat(tablesAt(url))
                    .as("Once migrated, it has a new database's tables. A released migration never changes; " + RECORD)
                    .containsExactlyElementsOf(tablesAt(TestPostgres.shared().freshUrl()));
        } else {
            Fixtures.copy(Fixtures.FOLDER.resolve(fixture), home.resolve("shop"));
        }
        try (TestConsole console = FixtureShop.open(home, url, new Latches())) {
            List<RunSummary> runs = console.get("/api/runs", RunList.class).runs();
            assertThat(runs).hasSize(9);
            checkFinishedRuns(console, runs);
            checkDocuments(console);

            RunSummary waiting = only(runs, RunSummary::live);
            console.runboard.hostReady();
            assertThat(console.awaitEnd(waiting.id()).status()).isEqualTo(RunStatus.PASSED);
            assertThat(console.get("/api/board", Board.class).notices()).isEmpty();
        }
    }

    private static List<String> tablesAt(String url) throws IOException {
        try (Database database = TestPostgres.open(url)) {
            return database.list("""
                    SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable)
                    FROM information_schema.columns WHERE table_schema = current_schema() ORDER BY 1""", row -> row.getString(1));
        }
    }

    private static RunSummary only(List<RunSummary> runs, Predicate<RunSummary> wanted) {
        List<RunSummary> found = runs.stream().filter(wanted).toList();
        assertThat(found).hasSize(1);
        return found.get(0);
    }

    private static void checkFinishedRuns(TestConsole console, List<RunSummary> runs) {
        for (RunSummary run : runs) {
            Changes fromItsLog = console.get("/api/runs/" + run.id() + "/changes", Changes.class);
            assertThat(fromItsLog.summary().counts()).isEqualTo(run.counts());
            assertThat(fromItsLog.summary().status()).isEqualTo(run.status());
        }
        RunSummary published =
                only(runs, run -> run.standing() != null && run.standing().publication() != null);
        assertThat(published.status()).isEqualTo(RunStatus.PASSED);
        assertThat(published.standing().publication().state()).isEqualTo(PublicationState.PUBLISHED);
        String file = get(console, "/api/runs/" + published.id() + "/events")
                .findParents("mediaType")
                .get(0)
                .get("file")
                .asText();
        assertThat(TestConsole.text(
                        console.send(PlainRequest.get("/api/runs/" + published.id() + "/attachments/" + file))))
                .isEqualTo(FixtureShop.RECEIPT);

        RunSummary reviewed =
                only(runs, run -> run.standing() != null && run.standing().review() != null);
        assertThat(reviewed.firstFailure()).isEqualTo("adds: total: expected 30, got 29");
        assertThat(get(console, "/api/runs/" + reviewed.id() + "/reviews")
                        .at("/reviews/0/note")
                        .asText())
                .isEqualTo("Off by one");

        assertThat(only(runs, run -> run.suite().equals("imported")).firstFailure())
                .contains("It broke");
        assertThat(only(runs, RunSummary::ejected).id()).isEqualTo("ejected");
        assertThat(only(runs, run -> run.status() == RunStatus.CANCELLED).suite())
                .isEqualTo("shop");
        assertThat(console.summary("large").counts().total()).isEqualTo(FixtureShop.LARGE_RUN);
        assertThat(console.send(PlainRequest.get("/api/runs/large/outline?chunk=1"))
                        .status())
                .isEqualTo(200);
    }

    private static void checkDocuments(TestConsole console) {
        JsonNode plan = get(console, "/api/plans").at("/plans/0");
        assertThat(plan.findValuesAsText("name")).contains("Drawer");
        assertThat(get(console, "/api/plans/" + plan.get("id").asText() + "/runs")
                        .get("total")
                        .asInt())
                .isEqualTo(1);

        JsonNode schedule = get(console, "/api/schedules").at("/schedules/0");
        assertThat(schedule.findValuesAsText("cron")).contains("0 3 1 7 *");
        assertThat(schedule.findValuesAsText("run")).as("its tick").isNotEmpty();

        assertThat(get(console, "/api/event-model?name=Shop")
                        .at("/slices/0/name")
                        .asText())
                .isEqualTo("Open the till");
        assertThat(get(console, "/api/runners/till").at("/tests/0/identity").asText())
                .isEqualTo("TillTest#opens");
    }
}
