package dev.runboard.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.system.faults.host.Controls;
import dev.runboard.wire.EventPage;

/** What must be true of a scenario that went on while its events could not be stored. */
final class HeldRun {
    private HeldRun() {}

    /** It was not executed again, it passes only with all of its steps on record, and its slot is free. */
    static void assertEndsTruthfully(RunningKiosk kiosk, String run, int executions) {
        RunSummary ended = kiosk.api.awaitEnd(run);
        if (ended.status() == RunStatus.PASSED) {
            assertThat(ended.lostEvents()).isZero();
            assertThat(kiosk.api
                            .get("/api/runs/" + run + "/events", EventPage.class)
                            .events())
                    .filteredOn(line -> line.event() instanceof StepFinished)
                    .as("three steps and a cleanup")
                    .hasSize(4);
        } else {
            assertThat(ended.status()).isIn(RunStatus.INCONCLUSIVE, RunStatus.ORPHANED);
            assertThat(ended.reason()).isNotBlank();
        }
        assertThat(kiosk.api.awaitEnd(kiosk.api.start(Controls.QUICK)).status()).isEqualTo(RunStatus.PASSED);
        assertThat(kiosk.ask("waited")).isEqualTo(executions);
    }
}
