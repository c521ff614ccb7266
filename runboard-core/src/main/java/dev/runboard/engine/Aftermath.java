package dev.runboard.engine;

import dev.runboard.capture.Failures;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import dev.runboard.scenario.EndedStep;
import dev.runboard.scenario.StepHook;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows the hooks a step whose code is over. Nothing that they throw reaches the step's verdict. */
final class Aftermath implements EndedStep {
    /** Half of what a step that was stopped has left before it counts as stuck. */
    private static final Duration AFTER_A_TIMEOUT = Duration.ofSeconds(1);

    private final AttemptRun attempt;
    private final RunningStep context;
    private final boolean failed;

    private Aftermath(AttemptRun attempt, RunningStep context, boolean failed) {
        this.attempt = attempt;
        this.context = context;
        this.failed = failed;
    }

    /** {@code thrown} is what the step's code threw, if anything. */
    static void show(AttemptRun attempt, RunningStep context, @Nullable Throwable thrown) {
        if (attempt.hooks().isEmpty()) {
            return;
        }
        StepRun step = context.step();
        boolean failed = thrown != null && !(thrown instanceof Unwind) && !Failures.isAbort(thrown);
        boolean stopped;
        synchronized (step.tree) {
            stopped = step.stopped != null;
            if (step.hasEnded() || isCleanup(step) || (stopped && step.failure == null)) {
                return;
            }
            failed |= step.ending.status() == StepStatus.FAILED;
            step.codeIsOver = true;
        }
        var aftermath = new Aftermath(attempt, context, failed);
        if (stopped) {
            aftermath.callHooksBriefly();
        } else {
            aftermath.callHooks();
        }
    }

    private static boolean isCleanup(StepRun step) {
        return step.spec.kind == StepKind.CLEANUP || (step.parent != null && isCleanup(step.parent));
    }

    private void callHooks() {
        for (StepHook hook : attempt.hooks()) {
            try {
                hook.after(this);
            } catch (Throwable thrown) {
                context.warn("A hook failed after this step, which does not change its result: "
                        + Failures.headline(thrown));
            }
        }
    }

    /** What made the step late may hold a capture up too, and the step must not get stuck over that. */
    private void callHooksBriefly() {
        boolean interrupted = Thread.interrupted();
        Thread thread = attempt.newThread(this::callHooks);
        try {
            thread.start();
            thread.join(AFTER_A_TIMEOUT.toMillis());
        } catch (InterruptedException again) {
            interrupted = true;
        }
        if (thread.isAlive()) {
            context.warn("The hooks had " + Limits.words(AFTER_A_TIMEOUT)
                    + " after this step's timeout, and did not finish.");
            thread.interrupt();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public String scenarioId() {
        return attempt.scenario().id();
    }

    @Override
    public List<String> tags() {
        return attempt.scenario().tags();
    }

    @Override
    public String stepName() {
        return context.step().spec.name;
    }

    @Override
    public boolean failed() {
        return failed;
    }

    @Override
    public <T> Optional<T> find(Class<T> type) {
        return attempt.openValues.newest(type);
    }

    @Override
    public void attach(String name, String mediaType, byte[] content) {
        context.attach(name, mediaType, content);
    }

    @Override
    public void attach(String name, String mediaType, String text) {
        context.attach(name, mediaType, text);
    }

    @Override
    public void attach(String name, String mediaType, Path file) {
        context.attach(name, mediaType, file);
    }
}
