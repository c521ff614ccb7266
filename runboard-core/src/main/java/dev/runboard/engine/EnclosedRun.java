package dev.runboard.engine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.StepHook;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Runs one scenario inside a test of a test framework. That test is declared, started and finished by others, so the
 * sink gets only what lies between: the steps, and the end and start of attempts at a retry.
 */
public final class EnclosedRun {
    /** One test may run several scenarios, whose steps then share an attempt. */
    private static final AtomicLong STEP_IDS = new AtomicLong();

    private final @Nullable EventSink sink;
    private boolean started;
    private List<FailedStep> failed = List.of();
    private TestEvent.@Nullable AttemptFinished end;

    /**
     * How the last attempt ended.
     *
     * @param reason why it was skipped or cancelled
     * @param failed not empty if it failed; the first is the cause
     */
    public record Result(AttemptStatus status, @Nullable String reason, List<FailedStep> failed) {}

    private EnclosedRun(@Nullable EventSink sink) {
        this.sink = sink;
    }

    /**
     * Returns once the cleanups are done, and never throws.
     *
     * @param onCallingThread whether steps and cleanups run on this thread, outside parallel blocks. They then see its
     *     thread-bound state, but one that ignores a timeout's interrupt cannot be left behind.
     */
    public static Result run(
            Scenario scenario, List<StepHook> hooks, boolean onCallingThread, @Nullable EventSink sink) {
        var run = new EnclosedRun(sink);
        var conduct = new Conduct(onCallingThread, position -> STEP_IDS.incrementAndGet(), steps -> run.failed = steps);
        ClassLoader loader =
                requireNonNullElse(Thread.currentThread().getContextClassLoader(), Engine.class.getClassLoader());
        try (var engine = new Engine(hooks, loader, conduct)) {
            engine.prepare(List.of(scenario), run.new Between()).run();
        }
        return run.result();
    }

    private Result result() {
        if (end == null) {
            return new Result(AttemptStatus.CANCELLED, "The test's thread was interrupted", List.of());
        }
        Failure failure = end.failure();
        boolean beforeAnyStep = failure != null && failed.isEmpty();
        return new Result(
                end.status(),
                end.reason(),
                beforeAnyStep ? List.of(new FailedStep(null, requireNonNull(failure), null)) : failed);
    }

    /** The engine tells of attempts on the calling thread only. */
    private boolean passesOn(RunEvent event) {
        if (event instanceof TestEvent.AttemptStarted && !started) {
            started = true;
            return false;
        }
        if (event instanceof TestEvent.AttemptFinished finished && !finished.willRetry()) {
            end = finished;
            return false;
        }
        return !(event instanceof TestEvent.TestDeclared);
    }

    private final class Between implements EventSink {
        @Override
        public void emit(RunEvent event) {
            if (passesOn(event) && sink != null) {
                sink.emit(event);
            }
        }

        @Override
        public void emit(RunEvent event, long at) {
            if (passesOn(event) && sink != null) {
                sink.emit(event, at);
            }
        }

        @Override
        public void registerSecret(String value) {
            if (sink != null) {
                sink.registerSecret(value);
            }
        }
    }
}
