package dev.runboard.junit.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.runboard.junit.host.Samples.Bank;
import dev.runboard.junit.host.Samples.Currencies;
import dev.runboard.junit.host.Samples.Flaky;
import dev.runboard.junit.host.Samples.Till;
import dev.runboard.model.Counts;
import dev.runboard.model.Lane;
import dev.runboard.model.PlannedStep;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.worker.FoundTest;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply;
import dev.runboard.worker.TestScope;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest extends WithWorker {
    private static final Reply DONE = new Reply.Done(null, List.of());

    @Test
    void whenItIsDoneTheBoardHasAClosedLaneInARunThatIsStillOpen() {
        assertThat(execute(Till.class, "#pays")).isEqualTo(DONE);

        assertThat(Samples.RAN).containsExactlyInAnyOrder("pays", "pays again");
        assertThat(board.onlyRun().counts().passed()).isEqualTo(2);
        assertThat(board.onlyRun().status()).isEqualTo(RunStatus.RUNNING);
        assertThat(board.outline(Lane.class))
                .extracting(Lane::name)
                .containsExactly("shop · pid " + ProcessHandle.current().pid());
        assertThat(new String(board.bytes("/api/runs/" + RUN + "/events"), UTF_8))
                .containsOnlyOnce("laneClosed")
                .containsOnlyOnce("runOpened");
    }

    @Test
    void aRowRunsAloneUnderItsOwnIdentity() {
        execute(Till.class, "#adds[2]", "#makes[2][2]");

        assertThat(Samples.RAN).containsExactlyInAnyOrder("adds 20", "makes", "c");
        assertThat(identitiesOnBoard()).containsExactlyInAnyOrder(identities(Till.class, "#adds[2]", "#makes[2][2]"));
    }

    @Test
    void aParameterizedClassRunsByMethodAndByRow() {
        execute(Currencies.class, "#rounds[2]", "#prints");

        assertThat(Samples.RAN).containsExactlyInAnyOrder("rounds CHF", "prints EUR", "prints CHF");
        assertThat(identitiesOnBoard())
                .containsExactlyInAnyOrder(identities(Currencies.class, "#rounds[2]", "#prints[1]", "#prints[2]"));
    }

    @Test
    void aRowThatIsGoneIsSkippedWithTheReason() {
        execute(Till.class, "#adds[1]", "#adds[9]");

        assertThat(board.onlyRun().counts())
                .extracting(Counts::passed, Counts::skipped)
                .containsExactly(1, 1);
        assertThat(board.pathOf(board.test("#adds[9]"))).isEqualTo(board.pathOf(board.test("#adds[1]")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#renamed", "#pays[1]", "#adds[0]", "#adds[1][1]", "#adds[x]", "#adds(int)"})
    void whatDiscoveryDoesNotFindIsRefusedAndNothingRuns(String member) {
        Reply reply = execute(Till.class, "#inherited", member);

        assertThat(((Reply.Refused) reply).unknown()).containsExactly(Till.class.getName() + member);
        assertThat(Samples.RAN).isEmpty();
        assertThat(board.requests).isEmpty();
    }

    @Test
    void anAddressCannotReachOutOfTheScope() {
        List<FoundTest> outside = discover(scope(Flaky.class)).tests();

        Reply reply = worker.carryOut(command(scope(Till.class), RUN, outside, identities(Flaky.class, "#passes")));

        assertThat(reply).isInstanceOf(Reply.Refused.class);
        assertThat(Samples.RAN).isEmpty();
    }

    @Test
    void addressesSpareTheDiscoveryOfOtherClasses() {
        TestScope scope = scope(Till.class, Flaky.class);
        FoundTest one = discover(scope).tests().get(0);

        assertThat(new Discovery(scope).at(one.addresses()).values()).containsExactly(one);
    }

    @Test
    void aStaleAddressCostsOnlyTime() {
        FoundTest one = discover(scope(Flaky.class)).tests().get(0);
        var stale = new FoundTest(one.test(), List.of(one.addresses().get(0).replace("()", "(int)")));

        worker.carryOut(
                command(scope(Flaky.class), RUN, List.of(stale), one.test().identity()));

        assertThat(identitiesOnBoard()).containsExactly(one.test().identity());
    }

    @Test
    void aScenarioThatAFactoryHasMadeCanThenRunAlone() {
        List<FoundTest> made = ((Reply.Done) execute(Bank.class, "#scenarios")).scenarios();
        assertThat(made).extracting(found -> found.test().identity()).containsExactly("Bank/Opens", "Bank/Closes");
        assertThat(made.get(1).test().steps()).extracting(PlannedStep::name).containsExactly("Act");
        Samples.RAN.clear();

        new Worker().carryOut(command(scope(Bank.class), RUN, made, "Bank/Closes"));

        assertThat(Samples.RAN).containsExactly("Closes");
        assertThat(identitiesOnBoard()).containsExactlyInAnyOrder("Bank/Opens", "Bank/Closes", "Bank/Closes");
    }

    @Test
    void rerunsOfWhatFailedAreAttempts() {
        reruns = 3;

        execute(Flaky.class);

        assertThat(Samples.RAN).containsExactlyInAnyOrder("flaky", "flaky", "steady");
        assertThat(board.onlyRun().counts())
                .extracting(Counts::passed, Counts::passedOnRetry)
                .containsExactly(1, 1);
    }

    @Test
    void theSameTestInALaterRunIsNoRetry() {
        execute(Flaky.class, "#passesSecondTime");
        board.open("later");

        worker.carryOut(command(scope(Flaky.class), "later", List.of(), identities(Flaky.class, "#passesSecondTime")));

        assertThat(board.runs())
                .extracting(
                        RunSummary::id,
                        run -> run.counts().failed(),
                        run -> run.counts().passed())
                .containsExactlyInAnyOrder(tuple(RUN, 1, 0), tuple("later", 0, 1));
    }

    @Test
    void aCommandLeavesNoThreadBehind() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();

        assertThat(execute(Till.class, "#inherited")).isEqualTo(DONE);

        await().dontCatchUncaughtExceptions()
                .atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(Thread.getAllStackTraces().keySet())
                        .filteredOn(thread -> thread.getName().matches("runboard-(pulse|publisher).*"))
                        .allMatch(before::contains));
    }

    @Test
    void theProjectsOwnTokenIsNotSentButIsMasked() {
        parameters.put("runboard.token", "the-projects-token");

        execute(Samples.Unruly.class, "#tellsAToken");

        assertThat(new String(board.bytes("/api/runs/" + RUN + "/events"), UTF_8) + board.requests)
                .contains("I know")
                .doesNotContain("the-projects-token");
    }

    @Test
    void aBoardThatRefusesTheLaneIsToldOfBeforeAnyTestRuns() {
        board.trouble = (exchange, real) -> exchange.getRequestMethod().equals("POST") ? 403 : real.call();

        assertThat(((Reply.Refused) execute(Till.class)).reason()).contains("HTTP 403");
        assertThat(Samples.RAN).isEmpty();
    }

    @Test
    void aBoardThatRefusesTheResultsIsToldOf() {
        board.trouble = (exchange, real) -> Samples.RAN.isEmpty() ? real.call() : 409;

        assertThat(((Reply.Done) execute(Till.class, "#inherited")).undelivered())
                .contains("HTTP 409");
    }

    @Test
    void warmingUpOnlyGreetsTheBoard() {
        assertThat(worker.carryOut(new Order.WarmUp(board.url()))).isEqualTo(new Reply.WarmedUp());

        assertThat(board.requests).containsOnly("GET /api/ping null");
    }

    @Test
    void runningOutOfMemoryIsAFaultAndEndsTheWorker() {
        assertThatThrownBy(() -> execute(Samples.Unruly.class, "#runsOutOfMemory"))
                .isInstanceOf(OutOfMemoryError.class);

        assertThat(board.onlyRun().faults()).isEqualTo(1);
        assertThat(board.onlyRun().counts().passed()).isZero();
    }
}
