package dev.runboard.reducer;

import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Paused;
import dev.runboard.event.TestEvent.Resumed;

/** An attempt's clock. It stands still while the run is paused, so that no duration includes a pause. */
final class PauseClock {
    private boolean paused;
    private long changedAt;
    private long behind;

    /** Takes the test's next event, and gives its time by this clock. */
    long timeOf(RunEvent event, long at) {
        if (event instanceof AttemptStarted) {
            paused = false;
            changedAt = 0;
            behind = 0;
        } else if (event instanceof Paused && !paused) {
            paused = true;
            changedAt = at;
        } else if (event instanceof Resumed && paused) {
            paused = false;
            behind += Math.max(0, at - changedAt);
            changedAt = at;
        }
        // A page dates its own events, so one that follows a pause may seem to lie within it.
        return (paused ? changedAt : Math.max(at, changedAt)) - behind;
    }

    long behind() {
        return behind;
    }
}
