package dev.runboard.scenario;

import org.jspecify.annotations.Nullable;

/** What a running step can do. It may be used from any thread until the step ends. */
public interface StepContext extends Checks, Attaching, Inputs {
    /** Which attempt at the scenario this is, counting from 1. */
    int attempt();

    /** Keeps a labelled value for the reader. */
    void note(String label, @Nullable Object value);

    /** Adds a line to the scenario's log. */
    void log(String line);

    /** Masks this text in all that the run records from now on, and returns it. */
    String secret(String value);

    /** Returns the value, and closes it when the attempt ends, however it ends. The newest cleanup runs first. */
    <T> T cleanUp(T value, Closer<? super T> closer);

    /** As {@link #cleanUp(Object, Closer)}, with a name for the cleanup's row. */
    <T> T cleanUp(String name, T value, Closer<? super T> closer);

    /** A cleanup that is a full step, with checks and notes of its own. */
    void after(String name, Action cleanup);

    /** Ends this step and reports the scenario as skipped. Cleanups still run. */
    void skip(String reason);

    /** Declares steps beneath this one and runs them now. If one does not pass, this step ends too. */
    void steps(Declaration steps);

    /** Runs a loop beneath this step now, over items that it has only just got. */
    <T> void loop(String name, Iterable<? extends T> items, Declaration.PerItem<T> steps);

    /** Undoes what a step made. */
    @FunctionalInterface
    interface Closer<T> {
        void close(T value) throws Exception;
    }
}
