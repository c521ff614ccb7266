package dev.runboard.runners;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.capture.Text;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.LaneLost;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.ProcessRef;
import dev.runboard.reducer.Worker;
import dev.runboard.runs.Run;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.CommandResult;
import dev.runboard.wire.RunnerTest;
import dev.runboard.wire.WorkerLoss;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes into a runner's run what its workers could not: that they were lost or never started, and which tests they never came to. */
final class Aftermath {
    private static final int MOST_LOSSES = 64;
    private static final int TAIL = 4_000;
    private static final int BATCH = 2_000;

    private final Run run;
    private final Plan plan;

    private Aftermath(Run run, Plan plan) {
        this.run = run;
        this.plan = plan;
    }

    /** Returns why the run was cut short, if it was. One whose losses cannot be stored must not pass either. */
    static @Nullable String record(Run run, Plan plan, CommandResult result) {
        Aftermath aftermath = new Aftermath(run, plan);
        try {
            aftermath.loseLanes(result.losses());
            aftermath.raise(result.faults());
            aftermath.declareUnreached(result.losses().isEmpty()
                    && result.faults().isEmpty()
                    && result.refusal() == null
                    && run.summary().reason() == null);
        } catch (Refusal disk) {
            return disk.getMessage();
        }
        return result.refusal() == null ? null : Text.cut(run.mask(result.refusal()));
    }

    private void raise(List<String> faults) {
        for (int i = 0; i < Math.min(faults.size(), MOST_LOSSES); i++) {
            Failure failure = Failure.of(FailureKind.ERROR, Text.cut(run.mask(faults.get(i))));
            run.record(new RunEvent.FaultRaised(i + 1, "A module was not tested", failure));
        }
    }

    private void loseLanes(List<WorkerLoss> losses) {
        for (int i = 0; i < Math.min(losses.size(), MOST_LOSSES); i++) {
            WorkerLoss loss = losses.get(i);
            String publisher = laneOf(loss);
            if (publisher == null) {
                // It died before it had opened a lane, or closed its own on the way out.
                publisher = "lost-" + (i + 1);
                run.sink(publisher)
                        .emit(new LaneOpened(
                                requireNonNullElse(loss.module(), "worker") + " (pid " + loss.pid() + ")"));
                run.flush();
                if (run.workers().stream().noneMatch(Worker::working)) {
                    throw new Refusal(
                            Refusal.Kind.UNAVAILABLE,
                            "A worker was lost, and that could not be stored. " + reasonOf(loss));
                }
            }
            run.record(new LaneLost(publisher, reasonOf(loss), tailOf(loss)));
        }
        run.workers().stream()
                .filter(Worker::working)
                .forEach(worker ->
                        run.record(new LaneLost(worker.publisher(), "Its run ended before it had finished.")));
    }

    private @Nullable String laneOf(WorkerLoss loss) {
        for (Worker worker : run.workers()) {
            ProcessRef process = worker.opened().process();
            if (worker.working() && process != null && process.pid() == loss.pid()) {
                return worker.publisher();
            }
        }
        return null;
    }

    private static String reasonOf(WorkerLoss loss) {
        if (loss.hung()) {
            return "It hung, and its runner ended it.";
        }
        return loss.exitCode() == null
                ? "Its process ended without finishing."
                : "Its process ended with exit code " + loss.exitCode() + ".";
    }

    /** It is masked before it is cut, as the cut could hide what marks a secret. */
    private @Nullable String tailOf(WorkerLoss loss) {
        String masked = run.mask(loss.errorTail()).stripTrailing();
        int start = Math.max(0, masked.length() - TAIL);
        if (start > 0 && Character.isLowSurrogate(masked.charAt(start))) {
            start++;
        }
        return masked.isEmpty() ? null : masked.substring(start);
    }

    /** After a clean end, a test that expands and has no rows simply had none. */
    private void declareUnreached(boolean clean) {
        Set<String> unreached = new LinkedHashSet<>(plan.identities());
        for (String identity : run.identities()) {
            unreached.remove(identity);
            for (int row = identity.lastIndexOf('['); row > 0; row = identity.lastIndexOf('[', row - 1)) {
                String parent = identity.substring(0, row);
                if (unreached.contains(parent) && plan.testOf(parent).expands()) {
                    unreached.remove(parent);
                }
            }
        }
        List<RunEvent> events = new ArrayList<>();
        for (String identity : unreached) {
            RunnerTest test = plan.testOf(identity);
            String row = identity.substring(test.identity().length());
            if (!clean || !test.expands() || !row.isEmpty()) {
                events.add(new TestDeclared(
                        events.size() + 1, identity, test.place(), test.name() + row, null, test.tags()));
            }
        }
        for (String identity : new LinkedHashSet<>(plan.gone())) {
            events.add(new TestDeclared(
                    events.size() + 1,
                    identity,
                    List.of(),
                    identity,
                    Gone.fromRunner(plan.roster(), List.of(identity)),
                    List.of()));
        }
        for (int from = 0; from < events.size(); from += BATCH) {
            run.record(events.subList(from, Math.min(events.size(), from + BATCH)));
        }
    }
}
