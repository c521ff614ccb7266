package dev.runboard.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.Latches;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.RunStatus;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.StartRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunQueueTest {
    private final Latches held = new Latches();
    private final List<String> order = new CopyOnWriteArrayList<>();

    @AutoClose
    private final TestConsole console;

    RunQueueTest(@TempDir Path home) {
        console = TestConsole.open(home, held.scenario("waits"), noting("a"), noting("b"));
    }

    private Scenario noting(String name) {
        return Scenario.of("Quick", name, s -> s.act("notes", t -> order.add(name)));
    }

    private String startHeld(String page) throws InterruptedException {
        String run = console.start(StartRequest.of(List.of("Held/waits", "Quick/a"))
                .page(page)
                .via("page")
                .build());
        held.awaitEntered();
        return run;
    }

    private int report(String run, String page, String state) {
        return console.post("/api/runs/" + run + "/presence", "{\"page\":\"" + page + "\",\"state\":\"" + state + "\"}")
                .status();
    }

    /** A deserted run behind it shows when housekeeping has looked at both. */
    private void assertOutlasts(String run, Duration time) {
        String deserted = console.start(
                StartRequest.of(List.of("Quick/b")).page("other").via("page").build());
        report(deserted, "other", "gone");
        console.clock.advance(time);
        assertThat(console.awaitEnd(deserted).status()).isEqualTo(RunStatus.CANCELLED);
        held.released.countDown();
        assertThat(console.awaitEnd(run).status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void runsWaitTheirTurnAndACancelledOneNeverStarts() throws InterruptedException {
        startHeld(null);
        String cancelled = console.start("Quick/a");
        String last = console.start("Quick/b");
        assertThat(console.summary(last))
                .extracting("status", "counts.noResult")
                .containsExactly(RunStatus.QUEUED, 1);

        console.post("/api/runs/" + cancelled + "/cancel", "");
        assertThat(console.summary(cancelled).status()).isEqualTo(RunStatus.CANCELLED);
        held.released.countDown();

        assertThat(console.awaitEnd(last).status()).isEqualTo(RunStatus.PASSED);
        assertThat(order).containsExactly("a", "b");
    }

    @Test
    void cancellingInterruptsTheStepCleansUpAndStartsNoMore() throws InterruptedException {
        String run = startHeld(null);

        assertThat(console.post("/api/runs/" + run + "/cancel", "").status()).isEqualTo(202);

        assertThat(console.awaitEnd(run))
                .extracting("status", "counts.noResult", "lostEvents")
                .containsExactly(RunStatus.CANCELLED, 2, 0L);
        assertThat(held.cleanedUp.getCount()).isZero();
        assertThat(order).isEmpty();
    }

    @Test
    void cancellingAFinishedRunLeavesItsVerdict() {
        String run = console.awaitEnd(console.start("Quick/a")).id();

        console.post("/api/runs/" + run + "/cancel", "");

        assertThat(console.summary(run).status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void withFilesARunNamesNoReplica() {
        String run = console.awaitEnd(console.start("Quick/a")).id();

        assertThat(TestConsole.text(console.send(PlainRequest.get("/api/runs/" + run + "/events"))))
                .contains("{\"type\":\"runStarted\"}");
    }

    @Test
    void aFullQueueRefuses() throws InterruptedException {
        startHeld(null);
        IntStream.range(0, 100).forEach(i -> console.start("Quick/a"));

        assertThat(TestConsole.problem(429, console.post("/api/runs", "{\"scenarios\":[\"Quick/a\"]}")))
                .contains("queue is full");
    }

    @Test
    void closingThePageCancelsItsRunWhicheverWordArrivesLast() throws InterruptedException {
        String run = startHeld("one");
        report(run, "one", "gone");
        report(run, "one", "hidden");

        console.clock.advance(Duration.ofSeconds(6));

        assertThat(console.awaitEnd(run).reason()).contains("page that started the run was closed");
    }

    @Test
    void aRunWhosePageHasClosedDoesNotTakeTheFreedSlot() throws InterruptedException {
        String first = startHeld(null);
        String deserted = console.start(
                StartRequest.of(List.of("Quick/b")).page("one").via("page").build());
        report(deserted, "one", "gone");
        held.released.countDown();
        console.awaitEnd(first);

        console.clock.advance(Duration.ofSeconds(6));

        assertThat(console.awaitEnd(deserted).startedAt()).isNull();
    }

    @Test
    void aVisiblePageThatFallsSilentCountsAsClosed() throws InterruptedException {
        String run = startHeld("one");

        console.clock.advance(Duration.ofSeconds(16));

        assertThat(console.awaitEnd(run).status()).isEqualTo(RunStatus.CANCELLED);
    }

    @Test
    void aReloadDoesNotCancelEvenIfTheFarewellComesLate() throws InterruptedException {
        String run = startHeld("one");
        report(run, "two", "visible");
        report(run, "one", "gone");

        assertOutlasts(run, Duration.ofSeconds(6));
    }

    @Test
    void aBackgroundTabDoesNotCancel() throws InterruptedException {
        String run = startHeld("one");
        report(run, "one", "hidden");

        assertOutlasts(run, Duration.ofHours(1));
    }

    @Test
    void aRunThatIsKeptNoLongerNeedsItsPage() throws InterruptedException {
        String run = startHeld("one");
        console.post("/api/runs/" + run + "/keep", "");

        assertThat(report(run, "one", "gone")).isEqualTo(200);
        assertOutlasts(run, Duration.ofHours(1));
    }
}
