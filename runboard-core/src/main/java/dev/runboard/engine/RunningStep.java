package dev.runboard.engine;

import dev.runboard.capture.CurrentStep;
import dev.runboard.capture.Failures;
import dev.runboard.capture.Place;
import dev.runboard.capture.Text;
import dev.runboard.capture.Values;
import dev.runboard.event.RunEvent;
import dev.runboard.event.StepEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.model.StepKind;
import dev.runboard.model.StepStatus;
import dev.runboard.model.TouchKind;
import dev.runboard.scenario.Action;
import dev.runboard.scenario.Checks;
import dev.runboard.scenario.Declaration;
import dev.runboard.scenario.Parameter;
import dev.runboard.scenario.StepContext;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a step's code, and the application code beneath it, can do while it runs. */
final class RunningStep extends CurrentStep implements StepContext {
    /** Application code in a tight loop must not flood the run's log. */
    private static final int MAX_REMARKS = 10_000;

    private final AttemptRun attempt;
    private final StepRun step;
    private final StepTree tree;
    private final Checks checks;
    private final AtomicLong remarks = new AtomicLong();

    RunningStep(AttemptRun attempt, StepRun step) {
        this.attempt = attempt;
        this.step = step;
        this.tree = step.tree;
        this.checks = new StepChecks(attempt, step, false, null);
    }

    StepRun step() {
        return step;
    }

    @Override
    public int attempt() {
        return attempt.number();
    }

    @Override
    public String variant() {
        return attempt.scenario().arguments().variant();
    }

    @Override
    public <E extends Enum<E>> E variant(Class<E> type) {
        return attempt.scenario().arguments().variant(type);
    }

    @Override
    public <T> T parameter(Parameter<T> parameter) {
        return attempt.scenario().arguments().parameter(parameter);
    }

    @Override
    public void checkpoint(String name, @Nullable Object value) {
        remark(() -> new StepEvent.CheckpointPassed(
                tree.test(), step.id, Text.cut(name), value == null ? null : Values.capture(value)));
    }

    @Override
    public void branch(String name, List<String> candidates, String taken) {
        remark(() -> new StepEvent.BranchTaken(tree.test(), step.id, Text.cut(name), candidates, Text.cut(taken)));
    }

    @Override
    public void touched(TouchKind kind, String name, @Nullable String fullName) {
        attempt.touches()
                .add(step.id, kind, name, fullName, step.isActing())
                .filter(touch -> StackRoom.isLeft())
                .ifPresent(tree::emitWhileOpen);
    }

    @Override
    public void note(String label, @Nullable Object value) {
        remark(() -> new StepEvent.Noted(tree.test(), step.id, Text.cut(String.valueOf(label)), Values.capture(value)));
    }

    @Override
    public void log(String line) {
        remark(() -> new TestEvent.Logged(tree.test(), step.id, Text.cut(String.valueOf(line))));
    }

    void warn(String line) {
        remark(() -> TestEvent.Logged.warning(tree.test(), step.id, Text.cut(line)));
    }

    @Override
    public void logged(String level, String logger, Supplier<String> text) {
        attempt.applicationLog.add(step, level, logger, text);
    }

    @Override
    public void attach(String name, String mediaType, byte[] content) {
        intake().attach(name, mediaType, content);
    }

    @Override
    public void attach(String name, String mediaType, String text) {
        intake().attach(name, mediaType, text);
    }

    @Override
    public void attach(String name, String mediaType, Path file) {
        intake().attach(name, mediaType, file);
    }

    private Intake intake() {
        return new Intake(attempt.report(), step.id, () -> tree.isRunning(step) && admitsRemark());
    }

    private void remark(Supplier<RunEvent> event) {
        if (admitsRemark()) {
            tree.emit(step, event.get());
        }
    }

    private boolean admitsRemark() {
        long count = remarks.incrementAndGet();
        if (count > MAX_REMARKS + 1 || !StackRoom.isLeft()) {
            return false;
        }
        if (count > MAX_REMARKS) {
            tree.emit(
                    step,
                    new TestEvent.Logged(
                            tree.test(),
                            step.id,
                            "This step made " + MAX_REMARKS
                                    + " log lines, notes, attachments, checkpoints and branches. Later ones are left out."));
        }
        return count <= MAX_REMARKS;
    }

    @Override
    public String secret(String value) {
        if (value != null && !value.isEmpty()) {
            attempt.report().registerSecret(value);
        }
        return value;
    }

    @Override
    public <T> T cleanUp(T value, Closer<? super T> closer) {
        return cleanUp("clean up: " + step.spec.name, value, closer);
    }

    @Override
    public <T> T cleanUp(String name, T value, Closer<? super T> closer) {
        after(name, cleanup -> closer.close(value));
        attempt.openValues.add(value);
        return value;
    }

    @Override
    public void after(String name, Action cleanup) {
        var spec = new StepSpec(
                StepKind.CLEANUP,
                "After",
                name,
                Place.ofCaller(),
                attempt.scenario().cleanupTimeout(),
                StepSpec.withoutValue(cleanup));
        if (!attempt.addCleanup(step, spec)) {
            // No one is left to run it later, and what it undoes has just been made.
            unchecked(() -> {
                cleanup.run(this);
                return spec;
            });
            throw new Unwind(step.spec.name + " has ended");
        }
    }

    @Override
    public void skip(String reason) {
        throw tree.end(step, new Ending(StepStatus.SKIPPED, Text.cut(String.valueOf(reason))));
    }

    @Override
    public void steps(Declaration steps) {
        List<StepRun> declared = tree.declareBeneath(step, unchecked(() -> Block.declare(steps, this)));
        Ending ending = attempt.runner().runInOrder(step, declared);
        if (!ending.passed()) {
            throw tree.end(step, ending);
        }
    }

    @Override
    public <T> void loop(String name, Iterable<? extends T> items, Declaration.PerItem<T> steps) {
        steps(beneath -> beneath.loop(name, items, steps));
    }

    private static <T> T unchecked(Callable<T> code) {
        try {
            return code.call();
        } catch (RuntimeException unchecked) {
            throw unchecked;
        } catch (Exception checked) {
            throw new IllegalStateException(Failures.headline(checked), checked);
        }
    }

    @Override
    public void check(String name, @Nullable Object expected, @Nullable Object actual) {
        checks.check(name, expected, actual);
    }

    @Override
    public <T extends @Nullable Object> void checkThat(String name, T actual, String claim, Predicate<? super T> test) {
        checks.checkThat(name, actual, claim, test);
    }

    @Override
    public void checkTable(String name, Iterable<?> expected, Iterable<?> actual, String... keyColumns) {
        checks.checkTable(name, expected, actual, keyColumns);
    }

    @Override
    public <X extends Throwable> X checkThrows(String name, Class<X> expected, Code code) {
        return checks.checkThrows(name, expected, code);
    }

    @Override
    public void eventually(String name, @Nullable Object expected, Callable<? extends @Nullable Object> actual) {
        checks.eventually(name, expected, actual);
    }

    @Override
    public void judge(String rubric, String text) {
        checks.judge(rubric, text);
    }

    @Override
    public Checks softly() {
        return checks.softly();
    }

    @Override
    public Checks within(Duration patience) {
        return checks.within(patience);
    }
}
