package dev.runboard.scenario;

/** The code of a step that gives no value. Whatever it throws fails the step. */
@FunctionalInterface
public interface Action {
    void run(StepContext step) throws Exception;
}
