package dev.runboard.schedule;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.Runboard;
import dev.runboard.RunboardBuilder;
import dev.runboard.fixtures.Latches;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.RunSummary;
import dev.runboard.scenario.Parameter;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.RunList;
import dev.runboard.wire.ScheduleEntry;
import dev.runboard.wire.ScheduleListing;
import dev.runboard.wire.Tick;
import dev.runboard.wire.TickResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A console whose schedules a test edits and reads over the API, and which it can restart. */
final class ScheduledShop implements AutoCloseable {
    private static final Parameter<Integer> AMOUNT = Parameter.integer("amount", 1, 1, 10);
    private static final Parameter<String> CODE = Parameter.text("code", "none").asSecret();

    final List<String> paid = new CopyOnWriteArrayList<>();
    final Latches held = new Latches();
    private final Path home;
    TestConsole console;

    /** Its clock begins at 08:00 UTC on Friday 15 January 2027. */
    ScheduledShop(Path home) {
        this.home = home;
    }

    ScheduledShop start(String... settings) {
        return startAfter(Duration.ZERO, settings);
    }

    /** The time counts from the clock's beginning. */
    ScheduledShop startAfter(Duration passed, String... settings) {
        close();
        RunboardBuilder builder = Runboard.builder()
                .scenarios(
                        held.scenario("waits"),
                        Scenario.of("Quick", "passes", s -> s.act("acts", t -> {})),
                        Scenario.of("Quick", "fails", s -> s.act("checks", t -> t.check("sum", 4, 5))),
                        Scenario.inBrowser("Quick", "in a tab", "scenarios/tab.js"),
                        Scenario.of(
                                        "Till",
                                        "pays",
                                        s -> s.act(
                                                "pays",
                                                t -> paid.add(t.variant() + " " + t.parameter(AMOUNT) + " "
                                                        + t.parameter(CODE))))
                                .withVariants("cash", "card")
                                .withParameters(AMOUNT, CODE, Parameter.text("note", "rent")),
                        Scenario.inBrowser("Portal", "opens", "scenarios/tab.js"));
        String[] all = Stream.concat(
                        Stream.of("access=local", "allow=*", "schedules.enabled=true"), Stream.of(settings))
                .toArray(String[]::new);
        console = new TestConsole(home, builder, all);
        console.clock.advance(passed);
        console.runboard.hostReady();
        return this;
    }

    static byte[] body(String json) {
        return json.replace('\'', '"').getBytes(UTF_8);
    }

    Response post(String json) {
        return console.send(PlainRequest.post("/api/schedules", body(json)).as("alice"));
    }

    ScheduleEntry save(String json) {
        Response response = post(json);
        assertThat(response.status()).as(TestConsole.text(response)).isEqualTo(201);
        return Json.read(response.body(), ScheduleEntry.class);
    }

    ScheduleEntry save(String scenario, String cron) {
        return save("{'work':{'scenarios':['" + scenario + "']},'cron':'" + cron + "'}");
    }

    ScheduleListing listing() {
        return console.get("/api/schedules", ScheduleListing.class);
    }

    ScheduleEntry only() {
        List<ScheduleEntry> all = listing().schedules();
        assertThat(all).hasSize(1);
        return all.get(0);
    }

    /** Moves the clock, and gives the one schedule's ticks. */
    List<Tick> pass(Duration time) {
        console.clock.advance(time);
        return only().ticks();
    }

    /** The same, once the latest run is over. */
    List<Tick> passAndFinish(Duration time) {
        List<Tick> ticks = pass(time);
        if (!ticks.isEmpty() && ticks.get(0).result() == TickResult.STARTED) {
            console.awaitEnd(ticks.get(0).run());
        }
        return only().ticks();
    }

    List<RunSummary> runs() {
        return console.get("/api/runs", RunList.class).runs();
    }

    /** Stops the console, so that no file changes while it is read. */
    String allFiles() throws IOException {
        StringBuilder all = new StringBuilder();
        close();
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                all.append(new String(Files.readAllBytes(file), UTF_8));
            }
        }
        return all.toString();
    }

    Path file(String folder, String id) {
        return home.resolve("shop").resolve(folder).resolve(id + ".json");
    }

    @Override
    public void close() {
        if (console != null) {
            console.close();
        }
    }
}
