package dev.runboard.capture;

import dev.runboard.event.TestEvent;
import dev.runboard.model.TouchKind;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports the types that one attempt touches: in order at first, then only what is new, and not without end. Any thread may call it. */
public final class TouchLog {
    /** How many touches of one attempt are kept. */
    public static final int MOST = 1_000;

    /** Order tells which command an event followed, so this many are kept even if they repeat an earlier one. */
    private static final int IN_ORDER = 100;

    private static final int MOST_NAME = 200;

    private final long test;
    private final Set<TestEvent.Touched> seen = new HashSet<>();
    private TestEvent.@Nullable Touched last;
    private int kept;

    public TouchLog(long test) {
        this.test = test;
    }

    /** The event to emit, if there is one: the touch, or a line that says that the rest are left out. */
    public synchronized Optional<TestEvent> add(
            @Nullable Long step, TouchKind kind, String name, @Nullable String fullName, boolean acting) {
        var touch = new TestEvent.Touched(test, step, kind, Text.cut(name, MOST_NAME), fullName, acting);
        if (kept > MOST || touch.equals(last) || (kept >= IN_ORDER && seen.contains(touch))) {
            return Optional.empty();
        }
        if (++kept <= MOST) {
            seen.add(touch);
            last = touch;
            return Optional.of(touch);
        }
        return Optional.of(new TestEvent.Logged(
                test, step, "This attempt touched " + MOST + " commands and events. Later ones are left out."));
    }
}
