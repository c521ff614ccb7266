package dev.runboard.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.capture.CurrentStep;
import dev.runboard.capture.Failures;
import dev.runboard.capture.Place;
import dev.runboard.capture.Values;
import dev.runboard.model.Failure;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import dev.runboard.scenario.Producer;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Walks an attempt's steps. Steps in order share one thread; only a parallel block takes more. */
final class StepRunner {
    /** How many steps of one parallel block run at once. */
    private static final int MAX_PARALLEL = 32;

    /** How many threads an attempt's parallel blocks hold together. Beyond it a block's own thread does the work. */
    private static final int MAX_THREADS = 64;

    private final AttemptRun attempt;
    private final StepTree tree;
    private final Semaphore spareThreads = new Semaphore(MAX_THREADS);

    StepRunner(AttemptRun attempt, StepTree tree) {
        this.attempt = attempt;
        this.tree = tree;
    }

    /** Runs a step that has begun on this thread, and ends it. */
    void run(StepRun step) {
        JsonNode result = null;
        try {
            tree.requireLive(step);
            Producer<?> body = step.spec.body;
            if (body != null) {
                result = runBody(step, body);
            } else if (step.isRoot()) {
                runInOrder(step, tree.declareBeneath(step, Block.declareScenario(attempt.scenario())));
            } else if (step.spec.kind == StepKind.PARALLEL) {
                runAtOnce(step);
            } else {
                runInOrder(step, step.children);
            }
        } catch (Throwable thrown) {
            blame(step, thrown);
        }
        // Other threads of the step's own may have opened steps beneath it.
        tree.awaitChildren(step, 0);
        synchronized (tree) {
            tree.finish(step, result);
            // An interrupt meant for this step must not hit the next one, and one meant for its parent must stay.
            Thread.interrupted();
            if (step.parent != null && step.parent.stopped != null) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Returns how the first step that did not pass ended. */
    Ending runInOrder(StepRun parent, List<StepRun> steps) {
        Ending ending = Ending.PASSED;
        for (StepRun step : steps) {
            if (ending.passed() && begin(step, Thread.currentThread())) {
                run(step);
                ending = step.ending.forParent();
            } else {
                synchronized (tree) {
                    ending = ending.passed() ? parent.ending : ending;
                    tree.notReached(step, ending.why());
                }
            }
        }
        return ending;
    }

    /**
     * Children start in the order of their declaration and read only earlier ones. So whatever a child waits for
     * already has a thread, however few there are.
     */
    private void runAtOnce(StepRun block) {
        for (StepRun child : block.children) {
            tree.awaitChildren(block, MAX_PARALLEL - 1);
            if (!spareThreads.tryAcquire()) {
                runInOrder(block, List.of(child));
                continue;
            }
            Thread thread = attempt.newThread(() -> {
                try {
                    run(child);
                } finally {
                    spareThreads.release();
                }
            });
            if (begin(child, thread)) {
                start(child, thread);
            } else {
                spareThreads.release();
            }
        }
    }

    /** Starts the thread of a step that has begun. The step fails if the system has no thread to give. */
    void start(StepRun step, Thread thread) {
        try {
            thread.start();
        } catch (OutOfMemoryError noThread) {
            blame(step, noThread);
            tree.finish(step, null);
        }
    }

    private boolean begin(StepRun step, Thread thread) {
        attempt.haltBefore(step);
        attempt.obeyCancel();
        return tree.begin(step, thread);
    }

    private @Nullable JsonNode runBody(StepRun step, Producer<?> body) throws Throwable {
        var context = new RunningStep(attempt, step);
        CurrentStep outer = CurrentStep.swap(context);
        Throwable thrown = null;
        try {
            boolean insideHooks = outer instanceof RunningStep running
                    && Thread.currentThread().equals(running.step().thread);
            Object value = new HookChain(attempt, step.spec.name, insideHooks ? List.of() : attempt.hooks())
                    .around(() -> body.run(context));
            step.value = value;
            return value == null ? null : Values.capture(value);
        } catch (Throwable any) {
            thrown = any;
            throw any;
        } finally {
            CurrentStep.swap(outer);
            Aftermath.show(attempt, context, thrown);
        }
    }

    private void blame(StepRun step, Throwable thrown) {
        synchronized (tree) {
            boolean known = thrown instanceof Unwind || thrown instanceof CheckFailed;
            if (step.hasEnded() || step.stopped != null || (known && !step.ending.passed())) {
                return;
            }
        }
        if (Failures.isAbort(thrown)) {
            String message = Failures.message(thrown);
            tree.end(
                    step,
                    new Ending(StepStatus.SKIPPED, message.isEmpty() ? step.spec.name + " was skipped" : message));
            return;
        }
        Place place = step.spec.place == null ? null : step.spec.place.nearestIn(Failures.frames(thrown));
        Failure failure = Failures.capture(thrown, place);
        synchronized (tree) {
            if (!step.hasEnded() && step.stopped == null) {
                step.fail(failure, thrown, place, "failed");
            }
        }
    }
}
