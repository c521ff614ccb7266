package dev.runboard.engine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.capture.RunSources;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.StepHook;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one scenario inside a test of a test framework. That test is declared, started and finished by others, so the
 * sink gets only what lies between: the steps, and the end and start of attempts at a retry.
 */
public final class EnclosedRun {
    /** One test may run several scenarios, whose steps then share an attempt. */
    private static final AtomicLong STEP_IDS = new AtomicLong();

    private final @Nullable EventSink sink;
    private final Judging judging;
    private final List<String> secrets = new CopyOnWriteArrayList<>();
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

    /**
     * What judged checks need. Neither is asked for before a text is judged.
     *
     * @param judges with none, those in {@code META-INF/services} count
     * @param masking what to keep from the judge, with a sink or without
     */
    public record Judging(Supplier<List<Judge>> judges, Supplier<Masking> masking) {}

    private EnclosedRun(@Nullable EventSink sink, Judging judging) {
        this.judging = judging;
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
        return run(
                scenario, hooks, new Judging(List::of, () -> new Masking(List.of(), List.of())), onCallingThread, sink);
    }

    /** The same, with the host's own judge and secrets. */
    public static Result run(
            Scenario scenario,
            List<StepHook> hooks,
            Judging judging,
            boolean onCallingThread,
            @Nullable EventSink sink) {
        var run = new EnclosedRun(sink, judging);
        var conduct = new Conduct(onCallingThread, position -> STEP_IDS.incrementAndGet(), steps -> run.failed = steps);
        ClassLoader loader =
                requireNonNullElse(Thread.currentThread().getContextClassLoader(), Engine.class.getClassLoader());
        try (var engine = new Engine(hooks, judging.judges(), loader, conduct)) {
            engine.prepare(List.of(scenario), run.new Between())
                    .sharingSources(sourcesOf(sink))
                    .run();
        }
        return run.result();
    }

    private static @Nullable RunSources sourcesOf(@Nullable EventSink sink) {
        if (sink instanceof RunSources.Holder holder) {
            return holder.sources();
        }
        return sink == null ? null : RunSources.excerptsOnly();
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
        public void attach(TestEvent.Attached file, byte[] content) {
            if (sink != null) {
                sink.attach(file, content);
            }
        }

        @Override
        public String mask(String text) {
            EventMasker masker = judging.masking().get().newMasker();
            secrets.forEach(masker::register);
            String masked = masker.mask(text);
            return sink == null ? masked : sink.mask(masked);
        }

        @Override
        public void registerSecret(String value) {
            secrets.add(value);
            if (sink != null) {
                sink.registerSecret(value);
            }
        }
    }
}
