package dev.runboard.scenario;

import java.util.List;

/**
 * Surrounds the code of steps and cleanups, on the thread that runs it: the place to set and clear a user, a tenant or
 * a logging context. The first hook is the outermost.
 *
 * <p>A step opened by a running step on the same thread is already inside that step's hooks, and they are not entered
 * again, so that clearing the context after the inner step cannot take it from the outer one.
 */
@FunctionalInterface
public interface StepHook {
    /** Must call {@link Invocation#proceed()} once. Not calling it, or throwing, fails the step. */
    void around(Invocation step) throws Exception;

    /**
     * Is called when a step's code is over, whether it passed or failed: the place to capture evidence. Nested steps get
     * a call too; cleanups and cancelled steps get none. What it throws is logged on the step and changes no result, and
     * its time counts against the limits around the step but not against the step's own.
     *
     * <p>It runs on the step's thread once {@link #around} has returned. After a timeout it has a thread of its own, and
     * one second.
     */
    default void after(EndedStep step) throws Exception {}

    /** The step that is about to run. */
    interface Invocation {
        /** {@code Feature/Name}. */
        String scenarioId();

        /** The scenario's tags. */
        List<String> tags();

        /** As it was declared. */
        String stepName();

        /** Counts from 1. */
        int attempt();

        /** Runs the step and throws what it throws. Catching that does not make the step pass. */
        void proceed() throws Exception;
    }
}
