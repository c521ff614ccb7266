package dev.runboard.engine;

import dev.runboard.capture.CurrentStep;
import dev.runboard.model.StepStatus;
import dev.runboard.scenario.Handle;
import org.jspecify.annotations.Nullable;

/** Reads a step's value, and records who read it. */
final class StepHandle<T extends @Nullable Object> implements Handle<T> {
    private final StepSpec spec;

    StepHandle(StepSpec spec) {
        this.spec = spec;
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // The value is what this handle's own Producer<T> returned.
    public T get() {
        StepRun source = spec.run;
        if (source == null) {
            throw new Misuse("The value of \"" + spec.name
                    + "\" was read while steps were being declared, before it ran. Call get() inside a later step.");
        }
        StepRun reader = CurrentStep.find() instanceof RunningStep running ? running.step() : null;
        StepTree tree = source.tree;
        synchronized (tree) {
            if (reader == null ? tree.isClosed() : !reader.tree.equals(tree)) {
                throw new Misuse(
                        "The value of \"" + spec.name
                                + "\" belongs to another attempt. Keep handles in local variables of the declaration, not in fields.");
            }
            if (!source.hasEnded() && (reader == null || !source.precedes(reader))) {
                throw new Misuse(
                        "\"" + spec.name
                                + "\" has no value yet. A step can read only steps declared before it, and another thread can wait for one only through Progress.carry(…).");
            }
            if (reader != null) {
                tree.read(reader, source);
            }
            if (source.status != StepStatus.PASSED) {
                throw new Misuse("\"" + spec.name + "\" has no value, because it did not pass.");
            }
            return (T) source.value;
        }
    }

    @Override
    public String toString() {
        return "the handle of \"" + spec.name + "\"";
    }
}
