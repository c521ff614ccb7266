package dev.runboard.replicas;

import static dev.runboard.fixtures.FakeRunner.soon;
import static dev.runboard.fixtures.TestConsole.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.fixtures.FakeRunner;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.http.api.Place;
import dev.runboard.http.api.Route;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.wire.Board;
import dev.runboard.wire.Ready;
import dev.runboard.wire.ReplicaEntry;
import dev.runboard.wire.ReplicaList;
import dev.runboard.wire.RunnerList;
import dev.runboard.wire.RunnerState;
import dev.runboard.wire.ScheduleListing;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RelayTest extends OnReplicas {
    private static final String SCHEDULE = "{'work':{'scenarios':['Till/Pays']},'cron':'0 3 * * *'}";

    @Test
    void everyRouteAnswersOnAnotherReplicaAsOnTheCoordinator() throws SQLException {
        TestConsole a = replicas.join("a", shop());
        TestConsole b = replicas.join("b", shop());
        publishEnded(a, "one", AttemptStatus.FAILED);
        for (Route route : b.runboard.site().routes()) {
            String path = route.template().replace("{id}", "one").replace("*", "x");
            Response there = a.send(request(route.method(), path, "{}"));
            Response here = b.send(request(route.method(), path, "{}"));

            assertThat(here.status())
                    .as(route.method() + " " + path + TestConsole.text(here))
                    .isLessThan(500)
                    .isEqualTo(there.status());
            assertThat(here.headers()).as(path).isEqualTo(there.headers());
            if (route.place() == Place.COORDINATOR) {
                assertThat(TestConsole.text(here)).as(path).isEqualTo(TestConsole.text(there));
            }
        }
        assertThat(replicas.count("SELECT count(*) FROM runboard_calls")).isZero();
    }

    @Test
    void aRelayedRequestKeepsItsPersonAndItsLimitsAndShowsEverywhereAtOnce() {
        TestConsole a = replicas.join("a", shop());
        TestConsole b = replicas.join("b", shop(), "tokens=view:only-a-viewers-token-0123456789");
        assertThat(read(201, b.send(request("POST", "schedules", SCHEDULE).as("alice")))
                        .path("savedBy")
                        .asText())
                .isEqualTo("alice");
        problem(
                403,
                b.send(request("POST", "schedules", SCHEDULE)
                        .with("Runboard-Token", "only-a-viewers-token-0123456789")));
        assertThat(problem(413, b.post("/api/schedules", " ".repeat(2 << 20)))).contains("1 MB");
        assertThat(b.send(PlainRequest.get("/api/event-models")).status()).isEqualTo(200);

        read(
                200,
                b.send(request(
                        "PUT", "builds/one", "{'suite':'till','state':'building','reporter':'watch','startedAt':1}")));
        assertThat(b.get("/api/board", Board.class).builds())
                .hasSize(1)
                .isEqualTo(a.get("/api/board", Board.class).builds());

        publishEnded(b, "one", AttemptStatus.FAILED);
        read(
                200,
                b.send(request("PUT", "runs/one/review", "{'verdict':'flaky'}").as("bob")));
        assertThat(b.summary("one").standing().review().by()).isEqualTo("bob");
    }

    @Test
    void aRunIsDebuggedFromAReplicaThatDoesNotHoldIt() {
        TestConsole a = replicas.join("a", shop());
        TestConsole b = replicas.join("b", shop());
        String start = "{'scenarios':['Till/Pays'],'debug':{'breakpoints':[{'name':'pays'}]}}";
        String run =
                read(202, b.send(request("POST", "runs", start))).path("id").asText();
        soon(() -> a.summary(run).status() == RunStatus.PAUSED);
        assertThat(executed).hasValue(0);

        read(202, a.send(request("POST", "runs/" + run + "/debug", "{'action':'continue','pause':1}")));

        assertThat(a.awaitEnd(run).status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void duringARollingDeployEitherReplicaIsReadyForEitherVersionAndTheRightOneExecutes() {
        TestConsole a = replicas.join("a", shop().classLoader(release("1.0")));
        TestConsole b = replicas.join("b", shop().classLoader(release("2.0")));

        assertThat(a.get("/api/replicas", ReplicaList.class).replicas())
                .extracting(
                        ReplicaEntry::name, ReplicaEntry::version, ReplicaEntry::coordinator, ReplicaEntry::answering)
                .containsExactly(tuple("a", "1.0", true, true), tuple("b", "2.0", false, false));
        assertThat(a.get("/api/ready?version=2.0", Ready.class).release().version())
                .isEqualTo("2.0");
        assertThat(b.get("/api/ready?version=1.0", Ready.class).release().version())
                .isEqualTo("1.0");
        problem(409, a.send(PlainRequest.get("/api/ready?version=3.0")));
        problem(409, a.send(request("POST", "runs", "{'all':true,'version':'3.0'}")));

        String run = read(202, a.send(request("POST", "runs", "{'all':true,'version':'2.0'}")))
                .path("id")
                .asText();
        assertThat(a.awaitEnd(run).release().version()).isEqualTo("2.0");
        replicas.stop("b");
        problem(409, a.send(PlainRequest.get("/api/ready?version=2.0")));
    }

    static ClassLoader release(String version) {
        return new ClassLoader(RelayTest.class.getClassLoader()) {
            @Override
            public InputStream getResourceAsStream(String name) {
                return name.endsWith("build-info.properties")
                        ? new ByteArrayInputStream(("build.version=" + version).getBytes(UTF_8))
                        : super.getResourceAsStream(name);
            }
        };
    }

    @Test
    void aCallThatWasNotTakenGoesToTheNextCoordinatorAndOneThatWasIsRefused() throws SQLException {
        TestConsole a = replicas.join("a", shop());
        TestConsole b = replicas.join("b", shop());
        new FakeRunner(b, "r1").register("Till#pays");
        CompletableFuture<Response> poll =
                later(b, request("POST", "runners/r1/poll", "{'instance':'first','state':'building'}"));
        soon(() -> a.get("/api/runners", RunnerList.class).runners().get(0).state() == RunnerState.BUILDING);
        replicas.cutOff("a");
        CompletableFuture<Response> saving = later(b, request("POST", "schedules", SCHEDULE));
        soon(() -> replicas.count("SELECT count(*) FROM runboard_calls WHERE NOT taken") == 1);
        assertThat(replicas.count(
                        "SELECT count(*) FROM runboard_calls WHERE position('Till/Pays'::bytea IN request) > 0"))
                .isZero();
        assertThat(b.get("/api/board", Board.class).runners()).hasSize(1);

        replicas.declareDead("a");

        read(201, saving.join());
        assertThat(problem(503, poll.join())).contains("\"a\" took the request", "may have been carried out");
        assertThat(b.get("/api/schedules", ScheduleListing.class).schedules()).hasSize(1);
        assertThat(replicas.count("SELECT count(*) FROM runboard_calls")).isZero();
        assertThat(problem(503, a.send(request("POST", "schedules", SCHEDULE)))).contains("database");
    }

    @Test
    void aCallWhoseAnswerCannotBeStoredIsRefusedAndNotExecutedAgain() {
        TestConsole a = replicas.join("a", shop());
        TestConsole b = replicas.join("b", shop());
        replicas.execute("ALTER TABLE runboard_calls ADD CHECK (octet_length(answer) = 0)");

        assertThat(problem(503, b.send(request("POST", "schedules", SCHEDULE)))).contains("may have been carried out");
        assertThat(a.get("/api/schedules", ScheduleListing.class).schedules()).hasSize(1);
    }

    @Test
    void oneWaitingCallTooManyIsRefusedAndTheOthersAreAnswered() throws SQLException {
        replicas.join("a", shop());
        TestConsole b = replicas.join("b", shop());
        read(200, b.send(request("GET", "schedules", "")));
        replicas.cutOff("a");
        List<CompletableFuture<Response>> waiting = Stream.generate(() -> later(b, request("GET", "schedules", "")))
                .limit(64)
                .toList();
        soon(() -> replicas.count("SELECT count(*) FROM runboard_calls WHERE NOT taken") == 64);

        assertThat(problem(429, b.send(request("GET", "schedules", "")))).contains("64 requests are waiting");

        replicas.declareDead("a");
        waiting.forEach(call -> read(200, call.join()));
    }

    private static CompletableFuture<Response> later(TestConsole console, PlainRequest request) {
        return CompletableFuture.supplyAsync(() -> console.send(request), work -> new Thread(work).start());
    }

    @Test
    void aRunnerWorksThroughReplicasThatDoNotCoordinateAndRegistersAgainAfterATakeover() {
        replicas.join("a", shop());
        TestConsole b = replicas.join("b", shop());
        TestConsole c = replicas.join("c", shop());
        new FakeRunner(replicas.next(), "r1").register("Till#pays");
        runOnce(b, c);

        replicas.stop("a");
        assertThat(problem(404, b.send(request("POST", "runners/r1/poll", "{'instance':'first','state':'ready'}"))))
                .contains("Register it again");
        new FakeRunner(c, "r1").register("Till#pays");
        runOnce(c, b);
    }

    private void runOnce(TestConsole one, TestConsole other) {
        CompletableFuture<Response> poll =
                later(one, request("POST", "runners/r1/poll", "{'instance':'first','state':'ready'}"));
        String run = new FakeRunner(other, "r1").startAll();
        assertThat(read(200, poll.join()).at("/command/run").asText()).isEqualTo(run);
        new FakeRunner(replicas.next(), "r1").execute(run, "Till#pays");
        RunSummary ended = new FakeRunner(replicas.next(), "r1").finish(run);
        assertThat(ended.status()).isEqualTo(RunStatus.PASSED);
        assertThat(ended.counts().passed()).isEqualTo(1);
    }
}
