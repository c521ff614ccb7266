package dev.runboard.store.formats;

import static dev.runboard.fixtures.FakeRunner.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.fixtures.FakeRunner;
import dev.runboard.fixtures.Latches;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.TestPostgres;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.Checkout;
import dev.runboard.model.PublicationState;
import dev.runboard.store.Trees;
import dev.runboard.wire.RunnerState;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;

/** Has the product store one of everything in each kind of store, and keeps that as the current format's fixtures. */
public final class RecordFormats {
    private final TestConsole console;

    private RecordFormats(TestConsole console) {
        this.console = console;
    }

    /** The argument is the fixtures' folder. Start it outside any checkout, whose path the runs would record. */
    public static void main(String[] arguments) throws Exception {
        Path fixtures = Files.createDirectories(Path.of(arguments[0]));
        Path home = Path.of("files").toAbsolutePath();
        fill(home, null);
        for (String lock : List.of("jvm.lock", "process.lock")) {
            Files.delete(home.resolve("shop").resolve(lock));
        }
        Path folder = fixtures.resolve(Fixtures.currentFolder());
        if (Files.exists(folder)) {
            Trees.delete(folder);
        }
        Fixtures.copy(home.resolve("shop"), folder);

        TestPostgres server = TestPostgres.shared();
        String database = server.freshDatabase();
        fill(Path.of("replica").toAbsolutePath(), server.url(database));
        String dump = server.client("pg_dump", database, "--no-owner", "--no-privileges");
        // Newer clients guard a dump with a random key, which older ones do not understand.
        Files.writeString(
                fixtures.resolve(Fixtures.currentDump()), dump.replaceAll("(?m)^\\\\(un)?restrict .*\\n", "") + "\n");
    }

    private static void fill(Path home, String url) throws InterruptedException {
        Latches held = new Latches();
        try (TestConsole console = FixtureShop.open(home, url, held)) {
            console.runboard.hostReady();
            RecordFormats board = new RecordFormats(console);
            board.addRuns();
            board.addDocuments();
            console.start("Held/waits");
            held.awaitEntered();
            console.start("Till/closes");
        }
    }

    private void addRuns() {
        String passed = console.awaitEnd(console.start("Till/prints")).id();
        post("/api/publications", "{'runs':['" + passed + "']}");
        soon(() -> console.summary(passed).standing().publication().state() == PublicationState.PUBLISHED);

        String failed = console.awaitEnd(console.start("Till/adds")).id();
        put("/api/runs/" + failed + "/review", "{'verdict':'productBug','note':'Off by one','name':'Alice'}");

        post("/api/imports?name=old.xml&suite=imported", """
                <testsuite name='Old'><testcase classname='Old' name='holds'/>
                <testcase classname='Old' name='breaks'><failure message='It broke'/></testcase></testsuite>""");

        Remote large = new Remote(console, "large", "ci").send(new RunOpened("large", null, null, false));
        large.send(LongStream.range(1, FixtureShop.LARGE_RUN)
                .mapToObj(n -> new TestDeclared(n + 1, "t" + n, List.of(), "t" + n, null, List.of()))
                .toArray(RunEvent[]::new));
        large.pass().send(new RunSealed());

        new Remote(console, "ejected", "ci")
                .send(new RunOpened("archive", null, null, false))
                .pass()
                .send(new RunSealed());
        post("/api/runs/ejected/eject", "");
    }

    private void addDocuments() {
        String plan = "/api/plans/"
                + post("/api/plans", "{'name':'Drawer','scenarios':['Till/opens']}")
                        .at("/plan/id")
                        .asText();
        console.awaitEnd(post(plan + "/top-up", "").at("/runs/0").asText());

        String schedule = post("/api/schedules", "{'work':{'scenarios':['Till/opens']},'cron':'0 3 1 7 *'}")
                .get("id")
                .asText();
        console.awaitEnd(
                post("/api/schedules/" + schedule + "/run", "").get("id").asText());

        put(
                "/api/event-model",
                "{'name':'Shop','source':'design','slices':[{'name':'Open the till','emits':['Till opened']}]}");

        FakeRunner runner = new FakeRunner(console, "till");
        runner.checkout = new Checkout("acme/till", "/till", "main", null);
        runner.register("TillTest#opens").report(RunnerState.EXITED);
    }

    private JsonNode post(String target, String body) {
        return answer(PlainRequest.post(target, body.replace('\'', '"')));
    }

    private void put(String target, String body) {
        answer(PlainRequest.put(target, body.replace('\'', '"').getBytes(UTF_8)));
    }

    private JsonNode answer(Request request) {
        Response response = console.send(request);
        assertThat(response.status()).as(TestConsole.text(response)).isBetween(200, 299);
        return Json.read(response.body().length == 0 ? "{}".getBytes(UTF_8) : response.body(), JsonNode.class);
    }
}
