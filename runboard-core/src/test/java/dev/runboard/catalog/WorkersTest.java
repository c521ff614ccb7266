package dev.runboard.catalog;

import static dev.runboard.catalog.CatalogConsole.passing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.event.Envelope;
import dev.runboard.event.TestEvent;
import dev.runboard.fixtures.Latches;
import dev.runboard.model.Lane;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.EventPage;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkersTest {
    @TempDir
    Path home;

    private CatalogConsole open(List<Scenario> scenarios) {
        return new CatalogConsole(home, List.of(), scenarios);
    }

    private static Scenario meeting(String name, CountDownLatch all) {
        return Scenario.of(
                "Pool",
                name,
                s -> s.act("meets the others", t -> {
                    all.countDown();
                    t.check("met", true, all.await(30, TimeUnit.SECONDS));
                }));
    }

    @Test
    void workersRunAtOnceInLanesOfTheirOwnAndOneCancelStopsAllAndCleansUp() throws InterruptedException {
        List<Latches> held = List.of(new Latches(), new Latches(), new Latches());
        try (var shop = open(List.of(
                held.get(0).scenario("a"),
                held.get(1).scenario("b"),
                held.get(2).scenario("c"),
                passing("Held", "d")))) {
            String run = shop.start("{'all':true,'workers':3}");
            for (Latches each : held) {
                each.awaitEntered();
            }
            String next = shop.start("{'scenarios':['Held/d']}");

            assertThat(shop.outline(run, Lane.class))
                    .extracting(Lane::name, lane -> lane.running().size())
                    .containsExactly(tuple("worker 1", 1), tuple("worker 2", 1), tuple("worker 3", 1));
            assertThat(shop.console.summary(next).status()).isEqualTo(RunStatus.QUEUED);

            shop.console.post("/api/runs/" + run + "/cancel", "");
            RunSummary ended = shop.console.awaitEnd(run);

            assertThat(ended.status()).isEqualTo(RunStatus.CANCELLED);
            assertThat(held).allMatch(each -> each.cleanedUp.getCount() == 0);
            assertThat(shop.tests(ended)).extracting(TestCase::attempts).containsExactly(1, 1, 1, 0);
            assertThat(shop.outline(run, Lane.class))
                    .allMatch(lane -> lane.closedAt() != null && lane.running().isEmpty());
            assertThat(shop.console.awaitEnd(next).status()).isEqualTo(RunStatus.PASSED);
        }
    }

    @Test
    void shutdownCleansUpAfterEveryWorker() throws InterruptedException {
        Latches first = new Latches();
        Latches second = new Latches();
        try (var shop = open(List.of(first.scenario("a"), second.scenario("b")))) {
            shop.start("{'all':true,'workers':2}");
            first.awaitEntered();
            second.awaitEntered();
        }

        assertThat(first.cleanedUp.await(30, TimeUnit.SECONDS)).isTrue();
        assertThat(second.cleanedUp.await(30, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void aScenarioThatRunsAloneOverlapsNothingAndTheOthersGoOnTogether() {
        CountDownLatch before = new CountDownLatch(2);
        CountDownLatch after = new CountDownLatch(3);
        try (var shop = open(List.of(
                meeting("a", before),
                meeting("b", before),
                passing("Pool", "alone").withVariants("x", "y").runningAlone(),
                meeting("c", after),
                meeting("d", after),
                meeting("e", after)))) {
            RunSummary run = shop.run("{'all':true,'workers':3}");
            List<String> order =
                    shop.console.get("/api/runs/" + run.id() + "/events", EventPage.class).events().stream()
                            .map(Envelope::event)
                            .flatMap(event -> event instanceof TestEvent.AttemptStarted
                                    ? Stream.of("(")
                                    : event instanceof TestEvent.AttemptFinished
                                            ? Stream.of(")")
                                            : Stream.<String>empty())
                            .toList();

            assertThat(run.status()).isEqualTo(RunStatus.PASSED);
            assertThat(String.join("", order)).isEqualTo("(())()()((()))");
        }
    }

    @Test
    void manyScenariosOnManyWorkersEachRunOnceAndLoseNoEvent() {
        try (var shop = open(
                IntStream.range(0, 100).mapToObj(n -> passing("Pool", "s" + n)).toList())) {
            RunSummary run = shop.run("{'all':true,'workers':8}");

            assertThat(run.status()).isEqualTo(RunStatus.PASSED);
            assertThat(shop.tests(run)).hasSize(100).allMatch(test -> test.attempts() == 1);
            assertThat(shop.outline(run.id(), Lane.class).stream()
                            .mapToInt(Lane::finished)
                            .sum())
                    .isEqualTo(100);
        }
    }
}
