package dev.runboard.reducer;

import dev.runboard.event.RunEvent.LaneOpened;

/** A lane as the board watches it. */
public record Worker(String publisher, LaneOpened opened, boolean closed, boolean lost) {
    public boolean working() {
        return !closed && !lost;
    }
}
