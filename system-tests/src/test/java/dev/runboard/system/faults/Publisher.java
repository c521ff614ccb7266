package dev.runboard.system.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Counts;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.wire.Appended;
import dev.runboard.wire.EventPage;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;

/**
 * Publishes one run, ten tests to a batch, as a careful client does: a batch is sent until it is acknowledged, and
 * never after that. So an acknowledged event that the store loses stays lost, and {@link #verify} finds the gap.
 */
final class Publisher {
    private static final int TESTS_IN_BATCH = 10;

    final String run;

    private final String suite;
    private final List<Envelope> events = new ArrayList<>();
    private String pending = "";
    private String acknowledged = "";
    private int tests;
    private boolean sealed;

    Publisher(String run) {
        this(run, "sales");
    }

    Publisher(String run, String suite) {
        this.run = run;
        this.suite = suite;
    }

    /** Sends the batch that still lacks its acknowledgement, or else a new one. */
    HttpResponse<String> offer(ApiClient api) {
        if (pending.isEmpty()) {
            pending = nextTests();
        }
        HttpResponse<String> answer = post(api, pending);
        if (answer.statusCode() == 200) {
            acknowledged = pending;
            pending = "";
        }
        return answer;
    }

    Publisher send(ApiClient api) {
        HttpResponse<String> answer = offer(api);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return this;
    }

    /** Goes on for as long as the answer asks for that. */
    Publisher insist(ApiClient api) {
        HttpResponse<String> answer = RunningKiosk.soon()
                .until(() -> offer(api), last -> last.statusCode() != 503 && last.statusCode() != 429);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return this;
    }

    /** As if its last acknowledgement had not reached it. The board must know every event already. */
    void repeat(ApiClient api) {
        if (!acknowledged.isEmpty()) {
            HttpResponse<String> answer = post(api, acknowledged);
            assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
            assertThat(Json.read(answer.body().getBytes(UTF_8), Appended.class).accepted())
                    .as("acknowledged events of run %s that were new to the board", run)
                    .isZero();
        }
    }

    Publisher seal(ApiClient api) {
        if (!pending.isEmpty()) {
            insist(api);
        }
        pending = line(new RunSealed());
        sealed = true;
        return insist(api);
    }

    /** Every seventh test fails. */
    Counts counts() {
        return new Counts(tests, tests - tests / 7, 0, tests / 7, 0, 0, 0);
    }

    /** The log has each of its events once, in order and unchanged, and the counts are theirs. */
    void verify(ApiClient api) {
        List<Envelope> stored = new ArrayList<>();
        EventPage page = new EventPage(List.of(), 0, true);
        while (page.more()) {
            page = api.get("/api/runs/" + run + "/events?after=" + page.cursor(), EventPage.class);
            page.events().stream()
                    .filter(line -> !line.publisher().equals("board"))
                    .forEach(line -> stored.add(new Envelope(0, line.publisher(), line.n(), line.at(), line.event())));
        }
        assertThat(stored).as("the log of run " + run).hasSameSizeAs(events).isEqualTo(events);
        RunSummary summary = api.summary(run);
        assertThat(summary.counts()).isEqualTo(counts());
        assertThat(summary.lostEvents()).isZero();
        if (sealed) {
            assertThat(summary.status()).isEqualTo(RunStatus.FAILED);
        }
    }

    private String nextTests() {
        StringBuilder batch = new StringBuilder(events.isEmpty() ? line(new RunOpened(suite, null, null, false)) : "");
        for (int i = 0; i < TESTS_IN_BATCH; i++) {
            int test = ++tests;
            AttemptStatus status = test % 7 == 0 ? AttemptStatus.FAILED : AttemptStatus.PASSED;
            batch.append(line(
                            new TestDeclared(test, "sale " + test, List.of("Sales"), "Sale " + test, null, List.of())))
                    .append(line(new AttemptStarted(test)))
                    .append(line(new AttemptFinished(test, status, null, null, false)));
        }
        return batch.toString();
    }

    private String line(RunEvent event) {
        Envelope envelope = new Envelope(0, "till", events.size() + 1, System.currentTimeMillis(), event);
        events.add(envelope);
        return new String(Json.write(envelope), UTF_8) + "\n";
    }

    private HttpResponse<String> post(ApiClient api, String batch) {
        return api.with("Content-Type", "application/x-ndjson").send("POST", "/api/runs/" + run + "/events", batch);
    }
}
