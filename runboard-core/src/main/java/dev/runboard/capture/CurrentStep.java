package dev.runboard.capture;

import dev.runboard.model.TouchKind;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The step that a thread is working for, as far as application code can see it. */
public abstract class CurrentStep {
    // Not a ThreadLocal: merely reading one allocates an entry and leaves it on the application's thread.
    private static final Map<Thread, CurrentStep> BY_THREAD = new ConcurrentHashMap<>();

    public static @Nullable CurrentStep find() {
        return BY_THREAD.get(Thread.currentThread());
    }

    /** Binds the calling thread to the step, or to none, and returns what to put back afterwards. */
    public static @Nullable CurrentStep swap(@Nullable CurrentStep step) {
        return step == null ? BY_THREAD.remove(Thread.currentThread()) : BY_THREAD.put(Thread.currentThread(), step);
    }

    /** Records the type of a command or an event that the step caused. */
    public abstract void touched(TouchKind kind, String name, @Nullable String fullName);

    /** Takes a line of the application's log. Only a scenario's step keeps it, and asks for the text only if it does. */
    public void logged(String level, String logger, Supplier<String> text) {}

    public abstract void checkpoint(String name, @Nullable Object value);

    public abstract void branch(String name, List<String> candidates, String taken);
}
