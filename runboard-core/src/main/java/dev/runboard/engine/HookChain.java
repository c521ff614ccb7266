package dev.runboard.engine;

import dev.runboard.scenario.StepHook;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Runs a step's code inside the host's hooks. No hook can turn a step that failed, or never ran, into a pass. */
final class HookChain {
    private final AttemptRun attempt;
    private final String stepName;
    private final List<StepHook> hooks;
    private volatile @Nullable Object value;
    private volatile @Nullable Throwable thrown;

    HookChain(AttemptRun attempt, String stepName, List<StepHook> hooks) {
        this.attempt = attempt;
        this.stepName = stepName;
        this.hooks = hooks;
    }

    @Nullable
    Object around(Callable<?> code) throws Throwable {
        try {
            enter(0, code);
        } catch (Throwable fromHook) {
            if (thrown == null) {
                throw fromHook;
            }
        }
        Throwable first = thrown;
        if (first != null) {
            throw first;
        }
        return value;
    }

    private void enter(int index, Callable<?> code) throws Exception {
        try {
            if (index == hooks.size()) {
                value = code.call();
                return;
            }
            var invocation = new Invocation(index + 1, code);
            hooks.get(index).around(invocation);
            if (!invocation.returned) {
                throw new Misuse("The step did not run: the hook "
                        + hooks.get(index).getClass().getName()
                        + " returned without calling proceed(). Call it once, on the hook's own thread.");
            }
        } catch (Throwable failure) {
            if (thrown == null) {
                thrown = failure;
            }
            throw failure;
        }
    }

    private final class Invocation implements StepHook.Invocation {
        private final int next;
        private final Callable<?> code;
        private final AtomicBoolean called = new AtomicBoolean();
        private volatile boolean returned;

        Invocation(int next, Callable<?> code) {
            this.next = next;
            this.code = code;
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
            return stepName;
        }

        @Override
        public int attempt() {
            return attempt.number();
        }

        @Override
        public void proceed() throws Exception {
            if (called.getAndSet(true)) {
                throw new Misuse("A hook called proceed() twice. To repeat a scenario, use withRetries(…).");
            }
            enter(next, code);
            returned = true;
        }
    }
}
