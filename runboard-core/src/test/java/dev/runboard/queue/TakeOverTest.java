package dev.runboard.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.fixtures.FakeRunner;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.json.Json;
import dev.runboard.model.Release;
import dev.runboard.model.RunStatus;
import dev.runboard.wire.Board;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What becomes of the runs of a replica that stops, dies or loses the database. */
class TakeOverTest extends OnReplicas {

    @Test
    void aDeadReplicasRunIsAnOrphanAndItsWaitingOnesKeepTheirPlaces() throws IOException {
        TestConsole a = replica("a");
        TestConsole b = replica("b");
        String executing = occupy(a);
        String first = a.start("Turn/x");
        String debug = start(a, "{\"scenarios\":[\"Turn/x\"],\"debug\":{}}");
        b.start("Turn/y");
        String last = a.start("Turn/z");

        kill("a");

        assertThat(b.awaitEnd(last).status()).isEqualTo(RunStatus.PASSED);
        assertThat(ran).containsExactly("held@a", "x@b", "y@b", "z@b");
        assertThat(b.summary(first)).extracting("replica", "lostEvents").containsExactly("b", 0L);
        assertThat(b.summary(executing)).extracting("status", "replica").containsExactly(RunStatus.ORPHANED, "a");
        assertThat(b.summary(executing).reason()).startsWith("The replica a stopped");
        assertThat(b.summary(debug).reason()).contains("after the replica a stopped", "It is a debug run");
    }

    @Test
    void aRollingDeployHandsWaitingRunsOverAndOneThatExpectsAVersionWaitsForIt() throws IOException {
        TestConsole old = replicaAt("1", "old");
        TestConsole next = replicaAt("2", "next");
        String executing = occupy(old);
        String picky = start(old, "{\"scenarios\":[\"Turn/x\"],\"version\":\"1\"}");
        String easy = old.start("Turn/y");

        replicas.stop("old");

        assertThat(next.awaitEnd(easy).release()).isEqualTo(new Release("2", null));
        assertThat(next.summary(executing).status()).isEqualTo(RunStatus.CANCELLED);
        assertThat(queueOf(next).waiting())
                .extracting("run", "heldFor")
                .containsExactly(tuple(picky, "a replica at \"1\""));

        TestConsole back = replicaAt("1", "back");
        assertThat(next.awaitEnd(picky).status()).isEqualTo(RunStatus.PASSED);
        assertThat(ran).containsExactly("held@old", "y@next", "x@back");

        occupy(back);
        String late = start(back, "{\"scenarios\":[\"Turn/z\"],\"version\":\"1\"}");
        replicas.stop("back");
        next.clock.advance(Duration.ofMinutes(61));
        assertThat(next.awaitEnd(late).reason()).contains("No replica at \"1\" took it over", "stale-minutes");
    }

    @Test
    void aWaitingRunIsTakenOverByAReplicaThatSeesItsPlaceBeforeItsLog() throws IOException, SQLException {
        TestConsole a = replica("a");
        TestConsole b = replica("b");
        replicas.cutOff("b");
        occupy(a);
        String waiting = a.start("Turn/x");
        replicas.stop("a");

        String places = "SELECT count(*) FROM runboard_places";
        try (Connection lock = replicas.lock("runboard_runs")) {
            replicas.reconnect("b");
            soon().until(() -> replicas.count(places + " WHERE holder IS NULL") == 0);
            soon().during(Duration.ofMillis(300)).until(() -> replicas.count(places) == 1);
            lock.rollback();
        }

        soon().until(() -> ran.contains("x@b"));
        assertThat(b.awaitEnd(waiting).status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void aReplicaThatIsDeclaredDeadStopsExecutingAndRunsNothingTwice() throws IOException {
        TestConsole a = replica("a");
        TestConsole b = replica("b");
        String executing = occupy(a);
        String waiting = a.start("Turn/x");

        replicas.declareDead("a");

        soon().until(() -> inside.get() == 0);
        assertThat(b.awaitEnd(executing).status()).isEqualTo(RunStatus.ORPHANED);
        assertThat(b.awaitEnd(waiting).status()).isEqualTo(RunStatus.PASSED);
        soon().until(() -> a.post("/api/runs", "{\"scenarios\":[\"Turn/y\"]}").status() == 202);
        soon().until(() -> ran.contains("y@a"));
        assertThat(ran).map(note -> note.split("@", -1)[0]).containsExactly("held", "x", "y");
    }

    @Test
    void aRunThatWasHalfQueuedOrHadClaimedASlotOrHasNoPlaceNeverStarts() throws IOException {
        TestConsole a = replica("a");
        TestConsole b = replica("b");
        occupy(a);
        List<String> runs = List.of(a.start("Turn/x"), a.start("Turn/y"), a.start("Turn/z"));
        replicas.cutOff("a");

        // The rows as a death at each of these moments leaves them.
        String rewind = "UPDATE runboard_places SET place = convert_to(jsonb_set(convert_from(place, 'UTF8')::jsonb,"
                + " '{phase}', '\"%s\"')::text, 'UTF8') WHERE run = '%s'";
        replicas.execute(rewind.formatted("OPENING", runs.get(0)));
        replicas.execute(rewind.formatted("EXECUTING", runs.get(1)));
        replicas.execute("DELETE FROM runboard_places WHERE run = '" + runs.get(2) + "'");
        replicas.declareDead("a");

        assertThat(runs.stream().map(b::awaitEnd)).allMatch(run -> run.status() == RunStatus.ORPHANED);
        assertThat(b.summary(runs.get(0)).reason()).contains("while queuing it");
        assertThat(b.summary(runs.get(1)).reason()).contains("It is not run again");
        assertThat(b.summary(runs.get(2)).reason()).contains("no place in the queue");
        b.awaitEnd(b.start("Turn/x"));
        assertThat(ran).containsExactly("held@a", "x@b");
    }

    @Test
    void aRunnersWaitingRunGoesToTheNextCoordinator() throws IOException {
        TestConsole a = replica("a");
        FakeRunner before = new FakeRunner(a, "r1").register("Till#adds");
        TestConsole b = replica("b");
        occupy(a);
        String waiting = before.startAll();

        kill("a");

        soon().untilAsserted(() ->
                assertThat(queueOf(b).waiting()).extracting("heldFor").containsExactly("its runner to reconnect"));
        FakeRunner runner = new FakeRunner(b, "r1").register("Till#adds");
        assertThat(runner.take().run()).isEqualTo(waiting);
        runner.execute(waiting, "Till#adds");
        assertThat(runner.finish(waiting)).extracting("status", "replica").containsExactly(RunStatus.PASSED, "b");
    }

    @Test
    void aPlansWaitingRunIsLeftToTheCoordinatorForWhoseVersionItCounts() throws IOException, SQLException {
        TestConsole a = replica("a");
        replica("b");
        occupy(a);
        a.start("Turn/y");
        String plan = Json.read(
                        a.post("/api/plans", "{\"name\":\"P\",\"scenarios\":[\"Turn/x\"]}")
                                .body(),
                        JsonNode.class)
                .at("/plan/id")
                .asText();
        a.post("/api/plans/" + plan + "/top-up", "");
        replicas.execute("""
                INSERT INTO runboard_replicas (id, board, name, public_key, expires_at)
                SELECT 'c', board, 'c', '', now() + interval '1 hour' FROM runboard_coordinators;
                UPDATE runboard_coordinators SET replica = 'c'""");

        replicas.stop("a");

        soon().until(() -> ran.contains("y@b"));
        assertThat(replicas.count("SELECT count(*) FROM runboard_places WHERE holder IS NULL"))
                .isOne();
        replicas.declareDead("c");
        soon().until(() -> ran.contains("x@b"));
    }

    @Test
    void aPagesSilenceCountsOnlyWhileItsWordsCanBeRelayed() throws IOException {
        TestConsole a = replica("a");
        String tied = start(a, "{\"scenarios\":[\"Turn/held\"],\"page\":\"open\"}");
        soon().until(() -> inside.get() == 1);
        replicas.cutOff("a");
        soon().until(() -> a.post("/api/runs", "{\"scenarios\":[\"Turn/y\"]}").status() == 503);

        a.clock.advance(Duration.ofSeconds(20));
        soon().during(Duration.ofMillis(600)).until(() -> inside.get() == 1);

        replicas.reconnect("a");
        soon().until(() -> {
            a.clock.advance(Duration.ofMillis(500));
            return !a.summary(tied).live();
        });
        assertThat(a.summary(tied).reason()).contains("was closed");
    }

    @Test
    void whileTheDatabaseIsAwayARunGoesOnNothingStartsAndAllIsMadeGoodAfterwards() throws IOException {
        TestConsole a = replica("a");
        String executing = occupy(a);
        String waiting = a.start("Turn/x");

        replicas.cutOff("a");
        exits.release();
        soon().until(() -> inside.get() == 0);

        assertThat(TestConsole.problem(503, a.post("/api/runs", "{\"scenarios\":[\"Turn/y\"]}")))
                .contains("database is not answering");
        soon().untilAsserted(() -> assertThat(a.get("/api/board", Board.class).notices())
                .filteredOn(notice -> notice.contains("database is not answering"))
                .singleElement()
                .asString()
                .endsWith("keeps trying."));
        assertThat(a.get("/api/board", Board.class).queue().waiting())
                .extracting("run")
                .containsExactly(waiting);
        assertThat(ran).containsExactly("held@a");

        replicas.reconnect("a");

        assertThat(a.awaitEnd(waiting).status()).isEqualTo(RunStatus.PASSED);
        assertThat(a.awaitEnd(executing).status()).isEqualTo(RunStatus.PASSED);
        assertThat(ran).containsExactly("held@a", "x@a");
    }
}
