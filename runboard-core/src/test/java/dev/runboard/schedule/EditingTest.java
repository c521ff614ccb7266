package dev.runboard.schedule;

import static dev.runboard.fixtures.TestConsole.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.fixtures.PlainRequest;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.masking.Masking;
import dev.runboard.model.Outcome;
import dev.runboard.wire.Frequency;
import dev.runboard.wire.LastRun;
import dev.runboard.wire.LastRunList;
import dev.runboard.wire.Problem;
import dev.runboard.wire.ScheduleEntry;
import dev.runboard.wire.ScheduleListing;
import dev.runboard.wire.ScheduledScenario;
import dev.runboard.wire.Timing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditingTest {
    @AutoClose
    private final ScheduledShop shop;

    EditingTest(@TempDir Path home) {
        shop = new ScheduledShop(home);
    }

    private Response change(String id, String cron, int revision, String user) {
        String json = "{'work':{'scenarios':['Quick/passes']},'cron':'" + cron + "','revision':" + revision + "}";
        return shop.console.send(PlainRequest.put("/api/schedules/" + id, ScheduledShop.body(json))
                .as(user));
    }

    private Response delete(String id, int revision) {
        return shop.console.send(new PlainRequest("DELETE", "/api/schedules/" + id + "?revision=" + revision));
    }

    @Test
    void aScheduleOutlivesARestartWithItsZoneAndWhoSavedIt() {
        ScheduleEntry saved =
                shop.start().save("{'work':{'features':['Quick']},'cron':'0 3 * * 1,3','zone':'Asia/Tokyo'}");

        assertThat(shop.start().only()).isEqualTo(saved);
        assertThat(saved.savedBy()).isEqualTo("alice");
        assertThat(saved.timing().words()).isEqualTo("Mon, Wed at 03:00");
        assertThat(Instant.ofEpochMilli(saved.next())).isEqualTo("2027-01-17T18:00:00Z");
        assertThat(shop.file("schedules", saved.id())).content().startsWith("{\"version\":1,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'work':{'all':true},'cron':'0 0 3 * * *'                      | cron      | Spring or Quartz
            'work':{'all':true},'cron':'0 3 * * *','zone':'Mars/Olympus'  | zone      | Mars/Olympus
            'work':{'all':true,'variant':'gold'},'cron':'0 3 * * *'       | variant   | gold
            'work':{'all':true,'parameters':{'amount':'11'}},'cron':'0 3 * * *' | parameters.amount | 1 to 10
            'work':{'all':true},'cron':'0 3 * * *','timezone':'Asia/Tokyo' | timezone | is unknown
            'work':{},'cron':'0 3 * * *'                                  | scenarios | runs nothing
            'work':{'scenarios':['Quick/in a tab']},'cron':'0 3 * * *'    | scenarios | runs in a browser
            'work':{'features':['Portal']},'cron':'0 3 * * *'             | scenarios | runs in a browser
            """)
    void badInputIsRefusedNamingTheField(String fields, String field, String why) {
        Response response = shop.start().post("{" + fields + "}");

        assertThat(problem(400, response)).contains(why);
        assertThat(Json.read(response.body(), Problem.class).field()).isEqualTo(field);
        assertThat(shop.listing().schedules()).isEmpty();
    }

    @Test
    void aSecretIsNotSavedWhetherItsParameterOrItsValueGivesItAway() {
        String id =
                shop.start("mask.values=hunter2").save("Till/pays", "0 3 * * *").id();

        Map.of("code", "open sesame", "note", "for hunter2").forEach((name, value) -> {
            String json = "{'work':{'all':true,'parameters':{'%s':'%s'}},'cron':'0 3 * * *','revision':1}"
                    .formatted(name, value);
            for (Response response : List.of(
                    shop.post(json),
                    shop.console.send(PlainRequest.put("/api/schedules/" + id, ScheduledShop.body(json))))) {
                assertThat(problem(400, response)).contains("is a secret").doesNotContain(value);
                assertThat(Json.read(response.body(), Problem.class).field()).isEqualTo("parameters." + name);
            }
        });
        assertThat(shop.only().work().parameters()).isNull();
    }

    @Test
    void aDeclaredSecretReachesItsStepAndNoAnswerOrFile() throws IOException {
        shop.start(
                        "mask.values=hunter2",
                        "schedules.pay.cron=*/5 * * * *",
                        "schedules.pay.collection=feature:Till",
                        "schedules.pay.variant=card",
                        "schedules.pay.parameters=amount=7,code=open sesame,note=for hunter2")
                .listing();

        shop.passAndFinish(Duration.ofMinutes(5));

        assertThat(shop.paid).containsExactly("card 7 open sesame");
        assertThat(shop.only().work().parameters()).containsEntry("amount", "7");
        assertThat(shop.listing() + shop.allFiles()).contains("Feature Till").doesNotContain("sesame", "hunter2");
    }

    @Test
    void aScheduleThatCanNoLongerRunShowsItsValuesUnlessTheyAreFromConfiguration() {
        shop.start().save("{'work':{'features':['Till'],'parameters':{'amount':'7'}},'cron':'0 3 * * *'}");

        shop.start(
                "allow=Quick/*",
                "schedules.pay.cron=0 4 * * *",
                "schedules.pay.features=Till",
                "schedules.pay.parameters.code=open sesame");

        assertThat(shop.listing().schedules())
                .extracting(entry -> entry.work().parameters())
                .containsExactly(Map.of("amount", "7"), Map.of("code", Masking.MASK));
    }

    @Test
    void theSecondOfTwoEditorsIsToldOfTheFirst() {
        String id = shop.start().save("Quick/passes", "0 3 * * *").id();

        assertThat(change(id, "0 4 * * *", 1, "bob").status()).isEqualTo(200);
        assertThat(problem(409, change(id, "0 5 * * *", 1, "alice"))).contains("bob", "daily at 04:00");
        assertThat(problem(409, delete(id, 1))).contains("bob");
        assertThat(problem(409, shop.post("{'work':{'scenarios':['Quick/passes']},'cron':'0 4 * * *'}")))
                .contains("already");
        assertThat(delete(id, 2).status()).isEqualTo(204);
        assertThat(problem(404, change(id, "0 5 * * *", 2, "alice"))).contains("deleted");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"version\":1,\"wo", "", "{\"version\":1}", "{\"version\":2}"})
    void aFileThatCannotBeReadIsReportedAndLeftAlone(String content) throws IOException {
        String id = shop.start().save("Quick/passes", "0 3 * * *").id();
        shop.save("Quick/fails", "0 3 * * *");
        Path file = Files.writeString(shop.file("schedules", id), content);

        assertThat(change(id, "0 4 * * *", 1, "bob").status()).isEqualTo(404);
        assertThat(delete(id, 1).status()).isEqualTo(404);
        assertThat(shop.listing().problems())
                .singleElement()
                .asString()
                .contains("shop/schedules/" + file.getFileName());
        assertThat(shop.only().label()).isEqualTo("Quick/fails");
        assertThat(file).hasContent(content);
    }

    @Test
    void eachRouteNeedsItsRightAndEditingADeploymentThatIsNotReadOnly() {
        String id = shop.start().save("Quick/passes", "0 3 * * *").id();

        shop.start("access=token", "tokens=view+run:runner,view+manage:editor");
        String one = "/api/schedules/" + id;
        Map.of(
                        PlainRequest.post("/api/schedules", "{}"),
                        "runner",
                        PlainRequest.put(one, ScheduledShop.body("{}")),
                        "runner",
                        new PlainRequest("DELETE", one + "?revision=1"),
                        "runner",
                        PlainRequest.post(one + "/run", "{}"),
                        "editor")
                .forEach((request, token) -> assertThat(
                                problem(403, shop.console.send(request.with("Runboard-Token", token))))
                        .contains(token.equals("runner") ? "manage" : "run"));
        for (String route : List.of("schedules", "schedule-timing?every=5", "last-runs", "collection-runs")) {
            problem(401, shop.console.send(PlainRequest.get("/api/" + route)));
        }

        shop.start("schedules.read-only=true");
        assertThat(problem(403, delete(id, 1))).contains("runboard.schedules.read-only");
        assertThat(shop.post("{'work':{'all':true},'cron':'0 3 * * *'}").status())
                .isEqualTo(403);
    }

    @Test
    void aDeclaredScheduleIsReadOnlyAndABadOneIsReportedByItsKey() {
        shop.start(
                "schedules.nightly.cron=0 3 * * *",
                "schedules.nightly.features=Quick",
                "schedules.spring.cron=0 0 3 * * *",
                "schedules.lost.cron=0 3 * * *",
                "schedules.lost.zone=Nowhere",
                "schedules.typo.corn=0 3 * * *",
                "schedules.enable=true");

        assertThat(problem(403, delete(shop.only().id(), 0))).contains("runboard.schedules.nightly", "Edit it there");
        assertThat(shop.listing().problems())
                .map(problem -> problem.replaceFirst(".*? runboard\\.schedules\\.(\\S+) is invalid.*", "$1"))
                .containsExactly("enable", "lost.zone", "spring.cron", "typo.corn");
    }

    @Test
    void aScenarioCountsAsScheduledThroughItsCollectionAtItsHighestFrequency() {
        String weekly = shop.start()
                .save("{'work':{'features':['Quick']},'cron':'0 3 * * 1'}")
                .id();
        String often = shop.save("Quick/passes", "*/5 * * * *").id();

        ScheduleListing listing = shop.listing();

        assertThat(listing.schedules()).extracting(ScheduleEntry::id).containsExactly(often, weekly);
        assertThat(listing.scheduled())
                .containsExactly(
                        new ScheduledScenario("Quick/passes", Frequency.MINUTES, List.of(often, weekly)),
                        new ScheduledScenario("Quick/fails", Frequency.WEEKLY, List.of(weekly)));
        assertThat(listing.unscheduled()).isEqualTo(4);
    }

    @Test
    void theBuildersChoicesComeToACronAndItsNextTicks() {
        Timing timing =
                shop.start().console.get("/api/schedule-timing?every=10080&hour=3&days=731&zone=UTC", Timing.class);

        assertThat(timing.cron()).isEqualTo("0 3 * * 0,1,3");
        assertThat(timing.next())
                .map(tick -> Instant.ofEpochMilli(tick).toString())
                .containsExactly("2027-01-17T03:00:00Z", "2027-01-18T03:00:00Z", "2027-01-20T03:00:00Z");
        assertThat(problem(400, shop.console.send(PlainRequest.get("/api/schedule-timing?every=7"))))
                .contains("\"every\" is 7");
    }

    @Test
    void eachScenariosLatestResultIsKnownAfterARestartWithNoLogRead() throws IOException {
        String both = shop.start()
                .console
                .awaitEnd(shop.console.start("Quick/passes", "Quick/fails"))
                .id();
        shop.console.clock.advance(Duration.ofMinutes(1));
        String later = shop.console.awaitEnd(shop.console.start("Quick/passes")).id();
        LastRunList before = shop.console.get("/api/last-runs", LastRunList.class);
        shop.close();
        Path log = shop.file("runs", both).resolveSibling(both + ".ndjson");
        Files.writeString(log, "x".repeat((int) Files.size(log)));

        assertThat(before.results())
                .extracting(LastRun::scenario, LastRun::outcome, LastRun::run)
                .containsExactly(
                        tuple("Quick/fails", Outcome.FAILED, both), tuple("Quick/passes", Outcome.PASSED, later));
        assertThat(shop.start().console.get("/api/last-runs", LastRunList.class))
                .isEqualTo(before);
    }

    @Test
    void anEarlierResultStandsInForOneWhoseRunIsGone() throws IOException {
        String earlier = shop.start()
                .console
                .awaitEnd(shop.console.start("Quick/passes"))
                .id();
        shop.console.clock.advance(Duration.ofMinutes(1));
        String later = shop.console.awaitEnd(shop.console.start("Quick/passes")).id();
        shop.console.get("/api/last-runs", LastRunList.class);
        shop.close();
        Files.delete(shop.file("runs", later).resolveSibling(later + ".ndjson"));

        assertThat(shop.start().console.get("/api/last-runs", LastRunList.class).results())
                .extracting(LastRun::run)
                .containsExactly(earlier);
    }
}
