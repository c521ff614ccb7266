package dev.runboard.junit.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.junit.fixtures.LoopbackBoard;
import dev.runboard.junit.launch.Launch;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.junit.publishing.Parcel.Weight;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutboxTest {
    private final Outbox outbox = new Outbox(1_000);

    private static Parcel.Event parcel(Weight weight, long bytes) {
        return new Parcel.Event(weight, 7, 1, bytes, launch -> new TestEvent.Logged(7, null, weight.name()));
    }

    private List<String> sent() throws InterruptedException {
        return outbox.take(Long.MAX_VALUE).stream()
                .map(parcel -> parcel instanceof Parcel.Event event
                        ? ((TestEvent.Logged) event.event().apply(null)).text()
                        : parcel.toString())
                .toList();
    }

    @Test
    void detailIsDroppedWhileResultsStillFitAndTheTestsLogSaysSo() throws InterruptedException {
        for (int i = 0; i < 5; i++) {
            outbox.add(parcel(Weight.DETAIL, 200));
        }
        outbox.add(parcel(Weight.IDLE, 100));
        outbox.add(new Parcel.Ending(parcel(Weight.RESULT, 200)));

        assertThat(sent())
                .containsExactly(
                        "DETAIL",
                        "DETAIL",
                        "… Pieces of this test's output and detail were dropped, as the board did not keep up: 3.",
                        "RESULT");
    }

    @Test
    void droppedResultsLeaveAGapAndTheFinishIsNeverDropped() throws InterruptedException {
        for (int i = 0; i < 5; i++) {
            outbox.add(parcel(Weight.RESULT, 500));
        }
        outbox.add(parcel(Weight.ESSENTIAL, 100));

        assertThat(sent()).containsExactly("RESULT", "RESULT", "Gap[events=3]", "ESSENTIAL");
    }

    @Test
    void aGapReachesTheBoardAsLostEventsThatKeepTheRunFromPassing(@TempDir Path home) throws Exception {
        RunEvent.RunOpened opened = new RunEvent.RunOpened("shop", null, null, false);
        Map<RunEvent, Weight> events = new LinkedHashMap<>();
        events.put(opened, Weight.ESSENTIAL);
        events.put(new TestEvent.TestDeclared(1, "a", List.of(), "a", null, List.of()), Weight.RESULT);
        events.put(new TestEvent.AttemptFinished(1, AttemptStatus.PASSED, null, null, false), Weight.RESULT);
        events.put(new TestEvent.TestDeclared(2, "b", List.of(), "b", null, List.of()), Weight.RESULT);
        events.put(new RunEvent.RunSealed(), Weight.ESSENTIAL);
        events.forEach((event, weight) -> outbox.add(new Parcel.Event(weight, 0, 1, 300, launch -> event)));
        outbox.close();

        try (LoopbackBoard board = new LoopbackBoard(home)) {
            new Sender(new BoardClient(board.url(), LoopbackBoard.TOKEN, true), outbox, line -> {})
                    .deliver(
                            new Launch("run", opened, new RunEvent.LaneOpened("lane"), null, true),
                            "jvm",
                            PublisherSettings.read(key -> ""));

            assertThat(board.onlyRun())
                    .extracting(RunSummary::status, RunSummary::lostEvents)
                    .containsExactly(RunStatus.INCONCLUSIVE, 1L);
        }
    }
}
