package dev.runboard.reducer;

import dev.runboard.event.RunEvent.DebugRequested;
import dev.runboard.event.TestEvent;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Paused;
import dev.runboard.event.TestEvent.Resumed;
import dev.runboard.model.DebugAction;
import dev.runboard.model.DebugCommand;
import dev.runboard.model.DebugOptions;
import dev.runboard.model.Debugging;
import dev.runboard.model.Pause;
import org.jspecify.annotations.Nullable;

/** The breakpoints of a debug run, and where it is paused. Such a run makes one attempt at a time. */
final class DebugState {
    private final PauseClock clock = new PauseClock();
    private DebugOptions options;
    private @Nullable Pause pause;
    private boolean pausing;
    private long earlierAttemptsPaused;

    DebugState(DebugOptions options) {
        this.options = options;
    }

    void apply(DebugRequested request) {
        DebugCommand command = request.command();
        if (command.action() != DebugAction.SET_BREAKPOINT
                || options.breakpoints().size() < DebugOptions.MOST_BREAKPOINTS) {
            options = options.after(command);
        }
        pausing |= command.action() == DebugAction.PAUSE && pause == null;
        if (pause != null && request.until() != null) {
            pause = new Pause(
                    pause.number(), pause.test(), pause.title(), pause.cause(), pause.since(), request.until());
        }
    }

    /** Gives the event's time by its attempt's clock. */
    long apply(long test, TestEvent event, long at) {
        if (event instanceof AttemptStarted) {
            earlierAttemptsPaused += clock.behind();
            pause = null;
        } else if (event instanceof Paused paused) {
            pause = new Pause(paused.number(), test, paused.title(), paused.cause(), at, paused.until());
            pausing = false;
        } else if (event instanceof Resumed) {
            pause = null;
        }
        return clock.timeOf(event, at);
    }

    boolean paused() {
        return pause != null;
    }

    Debugging summary(boolean live) {
        return new Debugging(
                options, live ? pause : null, live && pausing, earlierAttemptsPaused + clock.behind(), clock.behind());
    }
}
