package dev.runboard.replicas;

import static dev.runboard.fixtures.FakeRunner.soon;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.fixtures.Latches;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.host.ReportSink;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.PublicationState;
import dev.runboard.wire.Board;
import dev.runboard.wire.NotificationPage;
import dev.runboard.wire.ReplicaList;
import dev.runboard.wire.ScheduleListing;
import dev.runboard.wire.Tick;
import dev.runboard.wire.TickResult;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TakeoverTest extends OnReplicas {

    @Test
    void aScheduleFiresOnceAcrossATakeoverAndTheReturnOfTheOldCoordinator() {
        TestConsole a = replicas.join("a", shop(), "schedules.enabled=true");
        TestConsole b = replicas.join("b", shop(), "schedules.enabled=true");
        read(201, b.send(request("POST", "schedules", "{'work':{'scenarios':['Till/Pays']},'cron':'* * * * *'}")));
        passAMinute(a, b);
        soon(() -> heard.size() == 1);

        replicas.cutOff("a");
        passAMinute(a, b);
        replicas.declareDead("a");
        soon(() -> heard.size() == 2);
        replicas.reconnect("a");
        soon(() -> b.get("/api/replicas", ReplicaList.class).replicas().size() == 2);
        replicas.stop("b");

        // Listing fires whatever is due.
        soon(() -> a.send(PlainRequest.get("/api/schedules")).status() == 200);
        assertThat(a.get("/api/schedules", ScheduleListing.class)
                        .schedules()
                        .get(0)
                        .ticks())
                .extracting(Tick::result)
                .containsExactly(TickResult.STARTED, TickResult.STARTED);
        assertThat(a.get("/api/board", Board.class).total()).isEqualTo(2);
        assertThat(executed).hasValue(2);
    }

    private static void passAMinute(TestConsole... consoles) {
        Stream.of(consoles).forEach(console -> console.clock.advance(Duration.ofMinutes(1)));
    }

    @Test
    void aPlanGoesOnAtTheNextCoordinatorAndReachesItsTargetExactly() throws InterruptedException {
        Latches held = new Latches();
        Latches open = new Latches();
        open.released.countDown();
        replicas.join("a", shop(held.scenario("waits")).classLoader(RelayTest.release("1.0")));
        TestConsole b = replicas.join("b", shop(open.scenario("waits")).classLoader(RelayTest.release("1.0")));
        String plan = read(
                        201,
                        b.send(
                                request(
                                        "POST",
                                        "plans",
                                        "{'name':'P','scenarios':['Held/waits','Till/Pays'],'target':2,'autoTopUp':'asRunsEnd'}")))
                .at("/plan/id")
                .asText();
        read(200, b.send(request("POST", "plans/" + plan + "/top-up", "")));
        held.awaitEntered();

        replicas.stop("a");

        soon(() -> b.get("/api/plans/" + plan, JsonNode.class)
                        .at("/plan/counts/passed")
                        .asInt()
                == 4);
        assertThat(read(200, b.send(request("POST", "plans/" + plan + "/top-up", "")))
                        .path("runs"))
                .isEmpty();
        assertThat(executed).hasValue(2);
    }

    @Test
    void aPlanWaitsForADatabaseThatTakesNoRunAndThenGoesOnUnasked() {
        TestConsole a = replicas.join("a", shop());
        String plan = read(
                        201,
                        a.send(request(
                                "POST", "plans", "{'name':'P','scenarios':['Till/Pays'],'autoTopUp':'asRunsEnd'}")))
                .at("/plan/id")
                .asText();
        replicas.execute("ALTER TABLE runboard_places ADD CONSTRAINT shut CHECK (false)");
        assertThat(read(200, a.send(request("POST", "plans/" + plan + "/top-up", "")))
                        .path("runs"))
                .isEmpty();

        replicas.execute("ALTER TABLE runboard_places DROP CONSTRAINT shut");

        soon(() -> executed.get() == 1);
    }

    @Test
    void eachEndingIsToldOnceEvenWhileNobodyCoordinatesAndAPagesCursorHolds() {
        TestConsole a = replicas.join("a", shop());
        TestConsole b = replicas.join("b", shop());
        a.clock.advance(Duration.ofSeconds(5));
        publishEnded(b, "one", AttemptStatus.PASSED);
        soon(() -> b.get("/api/board", Board.class).notified() != null);
        long cursor = b.get("/api/board", Board.class).notified();
        publishEnded(a, "two", AttemptStatus.FAILED);
        soon(() -> heard.size() == 2);

        replicas.cutOff("a");
        publishEnded(b, "three", AttemptStatus.PASSED);
        replicas.declareDead("a");
        soon(() -> heard.contains("RUN_ENDED three"));
        publishEnded(b, "four", AttemptStatus.PASSED);
        soon(() -> heard.contains("RUN_ENDED four"));

        assertThat(heard).containsExactly("RUN_ENDED one", "RUN_ENDED two", "RUN_ENDED three", "RUN_ENDED four");
        assertThat(b.get("/api/notifications?after=" + cursor, NotificationPage.class)
                        .notifications())
                .extracting(news -> news.run().id())
                .containsExactly("two", "three", "four");
    }

    @Test
    void theNextCoordinatorSendsThePendingReportsButNotTheOneThatTheSinkMayHave() {
        List<String> sent = new CopyOnWriteArrayList<>();
        replicas.join("a", shop().reportSink((run, file) -> {
            sent.add("a " + run.id());
            new CountDownLatch(1).await();
            return null;
        }));
        TestConsole b = replicas.join("b", shop().reportSink((run, file) -> {
            sent.add("b " + run.id());
            return null;
        }));
        publishEnded(b, "one", AttemptStatus.PASSED);
        publishEnded(b, "two", AttemptStatus.PASSED);
        read(200, b.send(request("POST", "publications", "{'runs':['one','two']}")));
        soon(() -> !sent.isEmpty());

        replicas.stop("a");

        soon(() -> b.summary("two").standing().publication().state() == PublicationState.PUBLISHED);
        assertThat(b.summary("one").standing().publication().problem()).contains("Publish it again");
        assertThat(sent).containsExactly("a one", "b two");
    }

    @Test
    void aReportThatArrivedIsNotSentAgainThoughItsArrivalWasNotStored() {
        List<String> sent = new CopyOnWriteArrayList<>();
        ReportSink sink = (run, file) -> {
            sent.add(run.id());
            replicas.execute("ALTER TABLE runboard_documents ADD CONSTRAINT shut CHECK (false) NOT VALID");
            return null;
        };
        TestConsole a = replicas.join("a", shop().reportSink(sink));
        TestConsole b = replicas.join("b", shop().reportSink(sink));
        for (String run : List.of("one", "two")) {
            publishEnded(a, run, AttemptStatus.PASSED);
            read(200, a.send(request("POST", "publications", "{'runs':['" + run + "']}")));
            soon(() -> a.summary(run).standing().publication().state() == PublicationState.PUBLISHED);
            replicas.execute("ALTER TABLE runboard_documents DROP CONSTRAINT shut");
            a.clock.advance(Duration.ofSeconds(1));
        }

        replicas.stop("a");

        soon(() -> b.summary("one").standing().publication().state() != PublicationState.PENDING);
        assertThat(sent).containsExactly("one", "two");
    }

    @Test
    void aReportThatArrivedDuringAnOutageDoesNotStayPendingOnTheOthers() {
        TestConsole a = replicas.join("a", shop().reportSink((run, file) -> {
            replicas.cutOff("a");
            return null;
        }));
        TestConsole b = replicas.join("b", shop());
        publishEnded(b, "one", AttemptStatus.PASSED);
        a.send(request("POST", "publications", "{'runs':['one']}"));
        soon(() -> a.summary("one").standing().publication().state() == PublicationState.PUBLISHED);
        read(200, b.send(request("POST", "runs/one/eject", "")));

        replicas.reconnect("a");

        soon(() -> b.summary("one").standing().publication().state() == PublicationState.PUBLISHED);
        soon(() -> a.summary("one").ejected());
        assertThat(a.summary("one").standing().publication().state()).isEqualTo(PublicationState.PUBLISHED);
    }
}
