package dev.runboard.cli.plans;

import static org.awaitility.Awaitility.await;

import dev.runboard.cli.client.Answer;
import dev.runboard.cli.client.BoardFailure;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.ExitCode;
import dev.runboard.cli.terminal.Interruption;
import dev.runboard.cli.terminal.ProgressLine;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.plans.view.PlanCounts;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanEntry;
import dev.runboard.plans.view.PlanState;
import java.util.function.BooleanSupplier;

/** Waits until a plan has nothing in flight and launches nothing by itself. It rides out a restart, as the plan does. */
record PlanWait(PlanClient plans, PlanEntry plan, TimeLimit timeout, Interruption interruption) {
    private static final long PAUSE_MILLIS = 250;

    /** Prints the plan as it then stands, and returns the exit code. */
    int toItsEnd() {
        Answer<PlanDetail> ended = await();
        ended.print(PlanWords::inFull);
        PlanEntry end = ended.value().plan();
        return end.state() == PlanState.COMPLETE && end.counts().failed() == 0 ? ExitCode.DONE : ExitCode.NOT_PASSED;
    }

    private Answer<PlanDetail> await() {
        BooleanSupplier timeIsUp = timeout.start();
        try (ProgressLine progress = new ProgressLine()) {
            while (!interruption.isAsked()) {
                try {
                    Answer<PlanDetail> answer = plans.detail(plan);
                    PlanEntry now = answer.value().plan();
                    PlanCounts counts = now.counts();
                    if (now.state() != PlanState.RUNNING && counts.inFlight() == 0) {
                        return answer;
                    }
                    progress.draw(
                            counts.done(),
                            counts.done() + counts.inFlight() + counts.remaining(),
                            PlanWords.counts(counts));
                } catch (BoardFailure away) {
                    if (!(away.mayPass() || away.isNothingThere()) || timeIsUp.getAsBoolean()) {
                        throw away;
                    }
                    progress.draw(0, 1, "the board is away");
                }
                if (timeIsUp.getAsBoolean()) {
                    throw new CommandFailure("\"" + plan.name() + "\" has not ended within " + timeout.text()
                            + ", and goes on. Raise --timeout to wait longer, or halt it.");
                }
                interruption.pause(PAUSE_MILLIS);
            }
        }
        throw new CommandFailure("Stopped waiting. \"" + plan.name() + "\" goes on until it is halted.");
    }
}
