package dev.runboard.engine;

import static java.util.Objects.requireNonNull;

import dev.runboard.capture.Failures;
import dev.runboard.capture.Place;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Stops steps that are cancelled or out of time, and leaves behind those that will not stop. */
final class Watchdog {
    private final StepTree tree;
    private final Consumer<StepRun> onStuck;
    private final Set<Thread> lost = new HashSet<>();

    Watchdog(StepTree tree, Consumer<StepRun> onStuck) {
        this.tree = tree;
        this.onStuck = onStuck;
    }

    /** Looks at every running step once. A step has {@code grace} to obey an interrupt. */
    void inspect(Duration grace) {
        synchronized (tree) {
            long now = tree.nanos();
            List<StepRun> running = tree.running();
            for (StepRun step : running) {
                Duration limit = step.spec.limit;
                if (limit != null
                        && !step.codeIsOver
                        && step.stopped == null
                        && now - step.startedAt > limit.toNanos()) {
                    timeOut(step, limit);
                }
            }
            for (int i = running.size() - 1; i >= 0; i--) {
                StepRun step = running.get(i);
                Thread thread = requireNonNull(step.thread);
                if (step.runningChildren > 0) {
                    continue;
                }
                if (lost.contains(thread)) {
                    tree.finish(step, null);
                } else if (thread.getState() == Thread.State.TERMINATED) {
                    step.fail(
                            Failure.of(
                                    FailureKind.ERROR,
                                    "The step's thread ended without a result. The application may be out of memory."),
                            null,
                            null,
                            "failed");
                    leaveBehind(step, thread);
                } else if (step.stopped != null && now - step.stoppedAt > grace.toNanos()) {
                    failWhereItIs(
                            step,
                            FailureKind.STUCK,
                            "The step ignored the interrupt for " + Limits.words(grace) + " and was left behind ("
                                    + step.stopped + ")",
                            "It may still be running. Let InterruptedException through, and give blocking calls a time limit.",
                            "is stuck");
                    step.ending = new Ending(StepStatus.STUCK, step.ending.why());
                    onStuck.accept(step);
                    leaveBehind(step, thread);
                }
            }
        }
    }

    /** Interrupts all that runs within the step. */
    void cancel(StepRun top, String reason) {
        synchronized (tree) {
            for (StepRun step : tree.running()) {
                if (step.stopped == null && step.isWithin(top)) {
                    step.ending = step.ending.or(new Ending(StepStatus.CANCELLED, reason));
                    step.stopped = reason;
                    step.stoppedAt = tree.nanos();
                    if (step.runningChildren == 0 || step.spec.body != null) {
                        requireNonNull(step.thread).interrupt();
                    }
                }
            }
        }
    }

    /** The failure goes to the innermost steps, which is where the time went. */
    private void timeOut(StepRun late, Duration limit) {
        String what = late.isRoot() ? "The scenario" : "\"" + late.spec.name + "\"";
        String message = what + " timed out after " + Limits.words(limit);
        String setting = late.isRoot()
                ? "withTimeout(…)"
                : late.spec.kind == StepKind.CLEANUP ? "withCleanupTimeout(…)" : "within(…)";
        boolean blamed = false;
        for (StepRun step : tree.running()) {
            if (step.isWithin(late) && step.stopped == null && step.runningChildren == 0 && !step.waitsForSibling) {
                failWhereItIs(
                        step,
                        FailureKind.TIMEOUT,
                        message,
                        "The stack shows where it was. If it needs longer, raise " + setting + ".",
                        "timed out");
                blamed = true;
            }
        }
        if (!blamed) {
            failWhereItIs(
                    late,
                    FailureKind.TIMEOUT,
                    message,
                    "It was waiting for another step. If it needs longer, raise " + setting + ".",
                    "timed out");
        }
        cancel(late, message);
    }

    private static void failWhereItIs(StepRun step, FailureKind kind, String message, String hint, String verb) {
        StackTraceElement[] frames = requireNonNull(step.thread).getStackTrace();
        Place place = step.spec.place == null ? null : step.spec.place.nearestIn(frames);
        var late = new TimeoutException(message);
        late.setStackTrace(frames);
        step.fail(
                new Failure(
                        kind,
                        message,
                        null,
                        null,
                        null,
                        null,
                        hint,
                        place == null ? null : place.pointer(),
                        Failures.stack(message, frames)),
                late,
                place,
                verb);
    }

    /** The steps that share the lost thread will never go on either. Later inspections end them, innermost first. */
    private void leaveBehind(StepRun step, Thread thread) {
        lost.add(thread);
        tree.finish(step, null);
        for (StepRun outer : tree.running()) {
            if (thread.equals(outer.thread)) {
                outer.ending = outer.ending.or(step.ending.forParent());
                cancel(outer, step.ending.why());
            }
        }
    }
}
