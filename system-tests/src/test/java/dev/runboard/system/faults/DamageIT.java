package dev.runboard.system.faults;

import static dev.runboard.system.faults.RunningKiosk.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.json.Json;
import dev.runboard.model.PublicationState;
import dev.runboard.model.RunStatus;
import dev.runboard.system.faults.host.Controls;
import dev.runboard.system.harness.ApiClient;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A board with something of every kind is stopped, one of each kind is damaged, and the board starts again. */
class DamageIT {
    private static final String[] SETTINGS = {"retention.runs=0", "schedules.enabled=true"};

    private final Map<String, Publisher> runs = new LinkedHashMap<>();
    private final Map<String, String> ids = new HashMap<>();

    @ParameterizedTest
    @EnumSource
    void aDamagedOneOfEveryKindCostsOnlyItself(Store store, @TempDir Path home) throws Exception {
        Storage storage = store.open(home);
        try (RunningKiosk kiosk = new RunningKiosk(storage, SETTINGS)) {
            storeRuns(kiosk.api);
            storeTheRest(kiosk);
            soon().ignoreExceptions()
                    .untilAsserted(() -> assertThat(storage.contents())
                            .map(Stored::kind)
                            .containsAll(victims(store).keySet()));
        }
        List<Stored> all = storage.contents();
        assertThat(all.stream().map(Stored::kind).distinct())
                .as("every stored kind needs a victim")
                .isSubsetOf(victims(store).keySet());
        for (Map.Entry<String, String> victim : victims(store).entrySet()) {
            all.stream()
                    .filter(one -> one.kind().equals(victim.getKey()) && one.mentions(victim.getValue()))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("Nothing is stored for " + victim))
                    .damage();
        }

        try (RunningKiosk kiosk = new RunningKiosk(storage, SETTINGS)) {
            assertRunsSurvive(kiosk);
            assertTheRestSurvives(kiosk);
            if (store == Store.POSTGRES) {
                assertThat(call(kiosk.api, "GET", "notifications?after=0", "").findValuesAsText("id"))
                        .as("notifications, which only a database keeps")
                        .contains("good", "bad-summary")
                        .doesNotContain("bad-log");
            }
            new Publisher("afterwards").send(kiosk.api).seal(kiosk.api).verify(kiosk.api);
        }
    }

    /** For each kind, what the one to damage mentions. */
    private Map<String, String> victims(Store store) {
        Map<String, String> victims = new HashMap<>(Map.ofEntries(
                Map.entry("ndjson", "bad-log"),
                Map.entry("summary", "bad-summary"),
                Map.entry("outline", "bad-outline"),
                Map.entry("attachments", "bad.txt"),
                Map.entry("contents", ids.get("scenario run")),
                Map.entry("reviews", "bad-review"),
                Map.entry("publications", "bad-publication"),
                Map.entry("schedules", ids.get("bad schedule")),
                Map.entry("schedule-ticks", ids.get("good schedule")),
                Map.entry("plans", ids.get("bad plan")),
                Map.entry("event-models", "bad-model"),
                Map.entry("runners", "bad-runner"),
                Map.entry("runner-tests", "bad-tests"),
                Map.entry("queue", ids.get("bad place"))));
        victims.putAll(
                store == Store.FILES
                        ? Map.of("ejected", "bad-mark", "results", "", "cache", "")
                        : Map.of(
                                "places.place",
                                ids.get("other bad place"),
                                "overviews.body",
                                "",
                                "notifications.body",
                                "bad-log",
                                "handover",
                                ""));
        return victims;
    }

    private void storeRuns(ApiClient api) {
        for (String run :
                List.of("good", "bad-log", "bad-summary", "bad-outline", "bad-mark", "bad-review", "bad-publication")) {
            Publisher publisher = new Publisher(run).send(api);
            // Only a run of more than 500 tests has its outline stored.
            while (run.equals("bad-outline") && publisher.counts().total() <= 500) {
                publisher.send(api);
            }
            runs.put(run, publisher.seal(api));
        }
        for (String run : List.of("good", "bad-review", "bad-publication")) {
            call(api, "PUT", "runs/" + run + "/review", "{'verdict':'flaky'}");
        }
        call(api, "POST", "publications", "{'runs':['good','bad-publication']}");
        for (String run : List.of("good", "bad-publication")) {
            soon().until(() -> api.summary(run).standing().publication().state() == PublicationState.PUBLISHED);
        }
        call(api, "PUT", "runs/good/attachments/good.txt", "a receipt");
        call(api, "PUT", "runs/good/attachments/bad.txt", "a receipt");
        call(api, "POST", "runs/bad-mark/eject", "");
    }

    private void storeTheRest(RunningKiosk kiosk) {
        ApiClient api = kiosk.api;
        for (String which : List.of("good", "bad")) {
            String schedule = "{'work':{'scenarios':['%s']},'cron':'0 0 29 2 *','zone':'%s'}"
                    .formatted(Controls.QUICK, which.equals("good") ? "UTC" : "Asia/Tokyo");
            ids.put(
                    which + " schedule",
                    call(api, "POST", "schedules", schedule).findValue("id").asText());
            String plan = "{'name':'%s plan','scenarios':['%s'],'autoTopUp':'off'}".formatted(which, Controls.QUICK);
            ids.put(
                    which + " plan",
                    call(api, "POST", "plans", plan).at("/plan/id").asText());
            call(
                    api,
                    "PUT",
                    "event-model",
                    "{'name':'" + which + "-model','source':'design','slices':[{'name':'Sell','kind':'command'}]}");
        }
        for (String runner : List.of("good-runner", "bad-runner", "bad-tests")) {
            call(
                    api,
                    "PUT",
                    "runners/" + runner,
                    "{'instance':'1','suite':'" + runner
                            + "','tests':[{'identity':'Till#opens','name':'opens','feature':'Till'}]}");
        }
        String ticked = call(api, "POST", "schedules/" + ids.get("good schedule") + "/run", "")
                .path("id")
                .asText();
        ids.put("scenario run", api.awaitEnd(ticked).id());
        call(api, "GET", "last-runs", "");
        api.start(Controls.HELD);
        soon().until(() -> kiosk.ask("waited") == 1);
        ids.put("bad place", api.start(Controls.QUICK));
        ids.put("other bad place", api.start(Controls.QUICK));
        ids.put("good place", api.start(Controls.QUICK));
    }

    private void assertRunsSurvive(RunningKiosk kiosk) {
        ApiClient api = kiosk.api;
        runs.values().stream().filter(run -> !run.run.equals("bad-log")).forEach(run -> run.verify(api));
        assertThat(api.summary("good").standing().review()).isNotNull();
        assertThat(api.summary("good").standing().publication().state()).isEqualTo(PublicationState.PUBLISHED);
        assertThat(api.summary("bad-publication").standing().review()).isNotNull();
        assertThat(api.summary("bad-mark").ejected()).isTrue();
        assertThat(api.get("/api/runs/good/attachments/good.txt").body()).isEqualTo("a receipt");
        assertThat(call(api, "GET", "runs/bad-outline/outline", "")
                        .at("/head/summary/counts/total")
                        .asInt())
                .isEqualTo(510);
        assertThat(call(api, "GET", "runs/bad-outline/outline?chunk=1", "").at("/tests/id"))
                .isNotEmpty();
        assertThat(call(api, "GET", "runs/bad-log/events", "").path("events").size())
                .as("32 events, less the one or two that were hit")
                .isBetween(30, 31);
        soon().untilAsserted(() -> assertThat(call(api, "GET", "test-history?suite=sales&test=sale+1", "")
                        .path("total")
                        .asInt())
                .isEqualTo(runs.size()));
        assertReported(kiosk, "bad-log", "bad-review", "bad-publication");
    }

    private void assertTheRestSurvives(RunningKiosk kiosk) {
        ApiClient api = kiosk.api;
        assertThat(api.awaitEnd(ids.get("good place")).status()).isEqualTo(RunStatus.PASSED);
        api.awaitEnd(ids.get("other bad place"));
        assertThat(api.awaitEnd(ids.get("bad place")).reason()).contains("could not be read");
        assertThat(call(api, "GET", "schedules", "").path("schedules").findValuesAsText("id"))
                .contains(ids.get("good schedule"))
                .doesNotContain(ids.get("bad schedule"));
        assertThat(call(api, "GET", "plans", "").path("plans").findValuesAsText("name"))
                .containsOnly("good plan");
        assertThat(call(api, "GET", "event-models", "").path("models").findValuesAsText("name"))
                .contains("good-model")
                .doesNotContain("bad-model");
        assertThat(call(api, "GET", "runners", "").path("runners").findValuesAsText("id"))
                .containsExactlyInAnyOrder("good-runner", "bad-tests");
        assertThat(call(api, "GET", "runners/good-runner", "").path("tests")).hasSize(1);
        assertThat(call(api, "GET", "runners/bad-tests", "").path("tests")).isEmpty();
        assertThat(call(api, "GET", "last-runs", "").path("results")).isNotEmpty();
        assertThat(call(api, "GET", "runs?scenario=Kiosk/Sells&limit=500", "").findValuesAsText("id"))
                .contains(ids.get("scenario run"));
        assertReported(
                kiosk,
                ids.get("bad schedule"),
                "recent ticks",
                ids.get("bad plan"),
                "Event Model",
                "bad-runner",
                "bad-tests");
    }

    private static void assertReported(RunningKiosk kiosk, String... subjects) {
        soon().untilAsserted(() ->
                assertThat(String.join("\n", kiosk.board().notices())).contains(subjects));
    }

    /** The body is JSON with single quotes. */
    private static JsonNode call(ApiClient api, String method, String route, String body) {
        HttpResponse<String> answer =
                api.with("Content-Type", "application/json").send(method, "/api/" + route, body.replace('\'', '"'));
        assertThat(answer.statusCode()).as(route + ": " + answer.body()).isBetween(200, 204);
        return Json.read((answer.body().isEmpty() ? "{}" : answer.body()).getBytes(UTF_8), JsonNode.class);
    }
}
