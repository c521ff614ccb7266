package dev.runboard.queue;

import dev.runboard.engine.Debugger;
import org.jspecify.annotations.Nullable;

/**
 * A run's work as the queue drives it, whoever executes it: this application or a resident runner. All but
 * {@link #execute} is called under the queue's lock, and must not wait.
 */
public interface Task {
    /** The id of the runner that executes it, which takes one task at a time; absent for this application. */
    default @Nullable String runner() {
        return null;
    }

    /** What its runner must do before it can begin, completing "waits for …". Others go ahead meanwhile. */
    default @Nullable String heldFor() {
        return null;
    }

    /** Why it will never begin, as a sentence. It is asked again and again while the task waits. */
    default @Nullable String obstacle() {
        return null;
    }

    /** Its run has been started, and {@link #execute} follows. */
    default void begin() {}

    /** Returns when the work is over, with the reason if it was cut short other than by {@link #cancel}. */
    @Nullable
    String execute();

    /** It may come before {@link #begin}, which then never does. */
    void cancel(String reason);

    /** The application is stopping, so a cancelled task should wait for nobody outside it. */
    default void abandon() {}

    /** Only for a run that was opened with debug. */
    default void debugWith(Debugger debugger) {}
}
