package dev.runboard.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.Runboard;
import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.TestPostgres;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.RunStatus;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.Appended;
import dev.runboard.wire.EventPage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TwoConsolesTest {
    private TestConsole a;
    private TestConsole b;
    private TestConsole alone;

    @BeforeAll
    void open(@TempDir Path home) {
        String url = TestPostgres.shared().freshUrl();
        a = replica(home.resolve("a"), url);
        b = replica(home.resolve("b"), url);
        alone = TestConsole.open(home.resolve("alone"));
    }

    private static TestConsole replica(Path home, String url) {
        Scenario pay = Scenario.of("Pay", "card", s -> s.then("it is taken", t -> t.check("sum", 1, 1)));
        return new TestConsole(
                home, Runboard.builder().scenarios(pay), "access=local", "allow=*", "store=jdbc", "jdbc.url=" + url);
    }

    @AfterAll
    void close() {
        List.of(b, a, alone).forEach(TestConsole::close);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void batchesWithResendsSpreadOverReplicasGiveBothTheStateThatOneGives(long seed) {
        String run = "/api/runs/spread-" + seed;
        List<List<Envelope>> scripts = IntStream.range(0, 4)
                .mapToObj(n -> script("p" + n, new Random(seed * 10 + n)))
                .toList();

        int accepted = scripts.stream()
                .map(script -> CompletableFuture.supplyAsync(
                        () -> publish(run, script, new Random(seed + script.size())), work -> new Thread(work).start()))
                .toList()
                .stream()
                .mapToInt(CompletableFuture::join)
                .sum();

        List<Envelope> log = b.get(run + "/events", EventPage.class).events();
        assertThat(log).hasSize(accepted);
        for (List<Envelope> script : scripts) {
            assertThat(log)
                    .filteredOn(
                            stored -> stored.publisher().equals(script.get(0).publisher()))
                    .map(Envelope::event)
                    .isEqualTo(script.stream().map(Envelope::event).toList());
        }
        post(alone, run, log);
        for (String view : List.of("", "/changes", "/events", "/changes?after=" + accepted / 2)) {
            assertThat(List.of(text(a, run + view), text(b, run + view))).containsOnly(text(alone, run + view));
        }
    }

    private List<Envelope> script(String publisher, Random random) {
        List<RunEvent> events = new ArrayList<>(List.of(OnTwoSharers.OPENED));
        for (int test = 1 + random.nextInt(5); test <= 20; test++) {
            AttemptStatus status = random.nextInt(4) == 0 ? AttemptStatus.FAILED : AttemptStatus.PASSED;
            events.addAll(List.of(
                    OnTwoSharers.declared(test),
                    new AttemptStarted(test),
                    new AttemptFinished(test, status, null, null, false)));
        }
        return IntStream.range(0, events.size())
                .mapToObj(i -> new Envelope(0, publisher, i + 1, a.clock.millis() + i, events.get(i)))
                .toList();
    }

    /** After each batch, it reads on from the acknowledged cursor at the other replica. */
    private int publish(String run, List<Envelope> script, Random random) {
        int accepted = 0;
        for (int sent = 0; sent < script.size(); ) {
            int from = Math.max(0, sent - random.nextInt(4));
            sent = Math.min(script.size(), sent + random.nextInt(9) + (sent == 0 ? 1 : 0));
            boolean toA = random.nextBoolean();
            Appended answer = post(toA ? a : b, run, script.subList(from, sent));
            accepted += answer.accepted();
            JsonNode page = (toA ? b : a).get(run + "/changes?after=" + answer.cursor(), JsonNode.class);
            assertThat(page.path("reset").asBoolean()).isFalse();
            assertThat(page.get("cursor").asLong()).isGreaterThanOrEqualTo(answer.cursor());
        }
        return accepted;
    }

    private static Appended post(TestConsole console, String run, List<Envelope> batch) {
        Response response = console.post(
                run + "/events",
                batch.stream()
                        .map(sent -> new String(Json.write(sent), UTF_8) + "\n")
                        .collect(Collectors.joining()));
        assertThat(response.status()).as(TestConsole.text(response)).isEqualTo(200);
        return Json.read(response.body(), Appended.class);
    }

    private static String text(TestConsole console, String target) {
        return console.get(target, JsonNode.class).toString();
    }

    @Test
    void anIndexOfAnotherDatabaseNeverAnswers(@TempDir Path home) {
        for (String publisher : List.of("first", "second")) {
            try (TestConsole console = replica(home, TestPostgres.shared().freshUrl())) {
                new Remote(console, "same", publisher)
                        .send(OnTwoSharers.OPENED)
                        .pass()
                        .send(new RunEvent.RunSealed());

                assertThat(text(console, "/api/test-history?suite=shop&test=" + publisher + "1"))
                        .contains("same");
            }
        }
    }

    @Test
    void whatIsDoneOnOneShowsAtOnceOnTheOtherAndBothAnswerAlike() {
        String started = b.start("Pay/card");
        assertThat(a.summary(started).counts().total()).isEqualTo(1);
        assertThat(a.awaitEnd(started).status()).isEqualTo(RunStatus.PASSED);
        for (TestConsole console : List.of(a, b)) {
            Remote build = new Remote(console, console == a ? "one" : "two", "p")
                    .send(new RunEvent.RunOpened("ledger", null, null, false));
            build.begin().end(AttemptStatus.FAILED).send(new AttemptStarted(1)).end(AttemptStatus.PASSED);
            build.begin().end(AttemptStatus.FAILED).send(new RunEvent.RunSealed());
        }

        assertThat(a.send(PlainRequest.put(
                                "/api/runs/two/review", "{\"verdict\":\"flaky\",\"note\":\"Seen.\"}".getBytes(UTF_8)))
                        .status())
                .isBetween(200, 201);
        assertThat(b.get("/api/runs/two", JsonNode.class)
                        .at("/standing/review/note")
                        .asText())
                .isEqualTo("Seen.");
        assertThat(b.post("/api/runs/one/eject", "").status()).isEqualTo(200);
        assertThat(a.summary("one").ejected()).isTrue();
        Response imported = a.post(
                "/api/imports", "<testsuite name=\"Cart\"><testcase classname=\"Cart\" name=\"adds\"/></testsuite>");
        assertThat(text(b, "/api/runs"))
                .contains(Json.read(imported.body(), JsonNode.class)
                        .findValue("id")
                        .asText());

        Map.of(
                        "/api/runs?suite=ledger", "Seen.",
                        "/api/run-facets", "ledger",
                        "/api/trends?suite=ledger", "two",
                        "/api/flaky?suite=ledger", "p1",
                        "/api/test-history?suite=ledger&test=p2", "one",
                        "/api/compare?base=one&head=two", "p2",
                        "/api/last-runs", started)
                .forEach((question, part) ->
                        assertThat(text(a, question)).contains(part).isEqualTo(text(b, question)));
    }
}
