package dev.runboard.schedule;

import static dev.runboard.fixtures.TestConsole.problem;
import static dev.runboard.wire.TickResult.MISSED;
import static dev.runboard.wire.TickResult.REFUSED;
import static dev.runboard.wire.TickResult.SKIPPED;
import static dev.runboard.wire.TickResult.STARTED;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.Runboard;
import dev.runboard.RunboardBuilder;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.Origin;
import dev.runboard.model.RunStatus;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.Board;
import dev.runboard.wire.StartedRun;
import dev.runboard.wire.Tick;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiringTest {
    private static final String FIVE = "*/5 * * * *";

    private final Path home;

    @AutoClose
    private final ScheduledShop shop;

    FiringTest(@TempDir Path home) {
        this.home = home;
        shop = new ScheduledShop(home);
    }

    @Test
    void aTickStartsARunAsTheScheduleAndLinksToItsOutcome() {
        long next = shop.start().save("Quick/fails", FIVE).next();

        assertThat(shop.pass(ofSeconds(299))).isEmpty();
        assertThat(shop.passAndFinish(ofSeconds(1)))
                .extracting(Tick::at, Tick::result, Tick::status)
                .containsExactly(tuple(next, STARTED, RunStatus.FAILED));
        assertThat(shop.runs()).extracting(run -> run.origin().via()).containsExactly("schedule");
        assertThat(shop.only().next()).isEqualTo(next + 300_000);
    }

    @Test
    void itFiresWithNobodyOpeningTheConsole() throws InterruptedException {
        shop.start().save("Held/waits", FIVE);

        shop.startAfter(ofSeconds(310));

        shop.held.awaitEntered();
    }

    @Test
    void nothingFiresBeforeTheHostIsReadyOrWhereItIsSwitchedOffOrInAnotherEnvironment() {
        shop.start().save("{'work':{'scenarios':['Quick/passes']},'cron':'*/5 * * * *','environment':'staging'}");
        assertThat(shop.pass(ofMinutes(5))).isEmpty();
        assertThat(shop.only().elsewhere()).isTrue();
        assertThat(problem(409, runNow())).contains("staging");

        shop.start("environment=staging", "schedules.enabled=false").listing();
        assertThat(shop.pass(ofMinutes(5))).isEmpty();
        assertThat(shop.listing().notFiring()).contains("runboard.schedules.enabled=true");
        shop.close();

        RunboardBuilder builder =
                Runboard.builder().scenarios(Scenario.of("Quick", "passes", s -> s.act("acts", t -> {})));
        shop.console = new TestConsole(
                home, builder, "access=local", "allow=*", "schedules.enabled=true", "environment=staging");
        assertThat(shop.pass(ofMinutes(5))).isEmpty();
        shop.console.runboard.hostReady();
        assertThat(shop.only().ticks()).extracting(Tick::result).containsExactly(STARTED);
    }

    @Test
    void aHostWithFiringOffOpensNothingAtStartUp() {
        shop.start("schedules.enabled=false", "schedules.nightly.cron=0 3 * * *", "schedules.nightly.all=true");

        assertThat(home).isEmptyDirectory();
    }

    @Test
    void anApplicationStartedOnlyToAskForItsEventModelFiresNothing() {
        shop.start("event-model-file=" + home.resolve("model.json")).save("Quick/passes", FIVE);

        assertThat(shop.pass(ofMinutes(5))).isEmpty();
    }

    @Test
    void aSecondInstanceNeitherFiresNorSaves() {
        String[] declared = {"schedules.often.cron=" + FIVE, "schedules.often.scenarios=Quick/passes"};
        shop.start(declared).listing();
        try (ScheduledShop second = new ScheduledShop(home).start(declared)) {
            assertThat(problem(503, second.console.send(PlainRequest.get("/api/schedules"))))
                    .contains("within a minute");
            second.console.clock.advance(ofMinutes(1));

            assertThat(second.listing().notFiring()).contains("temporary data folder");
            assertThat(second.pass(ofMinutes(5))).isEmpty();
            assertThat(problem(403, second.post("{'work':{'all':true},'cron':'0 3 * * *'}")))
                    .contains("would be lost");
        }
        assertThat(shop.pass(ofMinutes(5))).extracting(Tick::result).containsExactly(STARTED);
    }

    @Test
    void ticksAreSkippedWhileThePreviousRunIsUnfinished() {
        shop.start().save("Held/waits", FIVE);
        String run = shop.pass(ofMinutes(5)).get(0).run();
        shop.console.clock.advance(ofSeconds(1));

        assertThat(problem(409, runNow())).contains(run);
        shop.pass(ofMinutes(5));
        assertThat(shop.pass(ofMinutes(5)))
                .extracting(Tick::result, Tick::count, Tick::manual, Tick::run)
                .containsExactly(
                        tuple(SKIPPED, 2, false, run), tuple(SKIPPED, 1, true, run), tuple(STARTED, 1, false, run));

        shop.held.released.countDown();
        shop.console.awaitEnd(run);
        assertThat(shop.pass(ofMinutes(5)).get(0).result()).isEqualTo(STARTED);
    }

    @Test
    void aRunThatWaitsThroughARestartStillHoldsTheNextTickBack() throws InterruptedException {
        shop.start().save("Held/waits", FIVE);
        shop.console.start("Held/waits");
        shop.held.awaitEntered();
        String waiting = shop.pass(ofMinutes(5)).get(0).run();

        shop.startAfter(ofMinutes(10));

        assertThat(shop.only().ticks())
                .extracting(Tick::result, Tick::run)
                .containsExactly(tuple(SKIPPED, waiting), tuple(STARTED, waiting));
    }

    @Test
    void ticksMissedInDowntimeAreCountedAndNotMadeUp() {
        shop.start().save("Quick/passes", FIVE);

        shop.startAfter(ofDays(1).plusMinutes(2));

        assertThat(shop.only().ticks()).extracting(Tick::result, Tick::count).containsExactly(tuple(MISSED, 288));
        assertThat(shop.runs()).isEmpty();
        assertThat(shop.pass(ofMinutes(3)).get(0).result()).isEqualTo(STARTED);
    }

    @Test
    void noTickFiresTwiceAfterARestartOrWhenTheClockIsSetBack() {
        shop.start().save("Quick/passes", FIVE);
        shop.passAndFinish(ofMinutes(5));
        shop.passAndFinish(ofMinutes(5));

        assertThat(shop.startAfter(ofMinutes(10)).only().ticks()).hasSize(2);
        shop.pass(ofMinutes(-9));
        assertThat(shop.pass(ofMinutes(4))).hasSize(2);
        assertThat(shop.pass(ofMinutes(5))).hasSize(2);
        assertThat(shop.pass(ofMinutes(5))).extracting(Tick::result).containsExactly(STARTED, STARTED, STARTED);
    }

    @Test
    void aClockThatWasFarAheadForAWhileDoesNotSilenceTheSchedule() {
        shop.start().save("Quick/passes", FIVE);
        assertThat(shop.passAndFinish(ofDays(3650))).extracting(Tick::result).containsExactly(STARTED, MISSED);

        shop.pass(ofDays(-3650));

        assertThat(shop.pass(ofMinutes(5))).extracting(Tick::result).containsExactly(STARTED, STARTED, MISSED);
    }

    @ParameterizedTest
    @CsvSource({
        "Europe/Berlin, 2027-03-28T00:00:00Z",
        "Europe/Berlin, 2027-10-30T23:00:00Z",
        "Australia/Lord_Howe, 2027-04-03T14:00:00Z",
        "Australia/Lord_Howe, 2027-10-02T14:30:00Z"
    })
    void halfPastTwoFiresOnceInTheNightOfAChange(String zone, Instant before) {
        shop.start("schedules.enabled=false");
        shop.startAfter(Duration.between(shop.console.clock.instant(), before))
                .save("{'work':{'scenarios':['Quick/passes']},'cron':'30 2 * * *','zone':'" + zone + "'}");

        for (int i = 0; i < 8; i++) {
            shop.pass(ofMinutes(30));
        }

        assertThat(shop.only().ticks()).extracting(Tick::result).containsExactly(STARTED);
    }

    @Test
    void theAllowlistIsAskedAgainAtEachTick() {
        shop.start().save("Quick/passes", FIVE);

        shop.start("allow=Held/*");

        assertThat(shop.pass(ofMinutes(5))).singleElement().satisfies(tick -> {
            assertThat(tick.result()).isEqualTo(REFUSED);
            assertThat(tick.reason())
                    .contains("runboard.allow")
                    .isEqualTo(shop.only().problem());
        });
        assertThat(shop.runs()).isEmpty();
    }

    @Test
    void runNowGoesInAsTheScheduleAndLeavesItsNextTickAlone() {
        long next =
                shop.start("schedules.enabled=false").save("Quick/passes", FIVE).next();

        String run = Json.read(runNow().body(), StartedRun.class).id();

        assertThat(shop.console.awaitEnd(run).origin())
                .extracting(Origin::via, Origin::user)
                .containsExactly("schedule", "bob");
        assertThat(shop.only().ticks()).extracting(Tick::manual, Tick::run).containsExactly(tuple(true, run));
        assertThat(shop.only().next()).isEqualTo(next);
    }

    @Test
    void aTickThatCannotBeWrittenDownDoesNotFire() throws IOException {
        Path log = shop.start()
                .file("schedule-ticks", shop.save("Quick/passes", FIVE).id());
        Files.delete(log);
        Files.createDirectories(log.resolve("in the way"));

        assertThat(shop.pass(ofMinutes(5))).isEmpty();
        assertThat(shop.console.get("/api/board", Board.class).toString()).contains("does not fire");
    }

    @Test
    void aDamagedTickLogIsSetAsideAndTheScheduleGoesOn() throws IOException {
        Path log = shop.start()
                .file("schedule-ticks", shop.save("Quick/passes", FIVE).id());
        shop.close();
        Files.writeString(log, "{\"version\":1,");

        shop.start().listing();

        assertThat(shop.pass(ofMinutes(5))).extracting(Tick::result).containsExactly(STARTED);
        assertThat(log.getParent()).isDirectoryContaining("glob:**.unread");
        assertThat(shop.console.log).anyMatch(line -> line.contains("is damaged"));
    }

    private Response runNow() {
        return shop.console.send(
                PlainRequest.post("/api/schedules/" + shop.only().id() + "/run", "{}")
                        .as("bob"));
    }
}
