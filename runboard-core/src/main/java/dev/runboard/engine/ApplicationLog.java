package dev.runboard.engine;

import dev.runboard.capture.Text;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.model.StepStatus;
import java.util.function.Supplier;

/** Bounds what the application logs during one attempt. It has limits of its own, so that it cannot crowd out notes. */
final class ApplicationLog {
    private static final int MOST_PER_STEP = 1_000;
    private static final int MOST_PER_ATTEMPT = 20_000;

    private long lines;

    void add(StepRun step, String level, String logger, Supplier<String> text) {
        StepTree tree = step.tree;
        // With the monitor held, the line comes from beneath the writing of an event.
        if (Thread.holdsLock(tree) || !admits(step) || !StackRoom.isLeft()) {
            return;
        }
        tree.emit(step, new Logged(tree.test(), step.id, Text.cut(text.get()), null, level, Text.cut(logger)));
    }

    private boolean admits(StepRun step) {
        synchronized (step.tree) {
            if (step.status != StepStatus.RUNNING || step.applicationLines > MOST_PER_STEP) {
                return false;
            }
            if (step.applicationLines < MOST_PER_STEP && lines < MOST_PER_ATTEMPT) {
                step.applicationLines++;
                lines++;
                return true;
            }
            String limit = lines < MOST_PER_ATTEMPT
                    ? MOST_PER_STEP + " lines during this step"
                    : MOST_PER_ATTEMPT + " lines during this attempt";
            step.applicationLines = MOST_PER_STEP + 1;
            step.tree.emit(
                    step,
                    Logged.warning(
                            step.tree.test(),
                            step.id,
                            "The application logged " + limit + ". Later ones are left out."));
            return false;
        }
    }
}
