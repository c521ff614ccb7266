package dev.runboard.recording;

import dev.runboard.event.Envelope;
import java.io.IOException;

/**
 * Cuts a log into frames. A frame ends when its stretch of time is over, or when it has its share of the events. So a
 * short run has a frame for each event, and one that does thousands of steps in a moment can still be scrubbed through.
 */
public final class Pace {
    /** Hears that the events so far make a frame. The times are as in {@link Frame}. */
    @FunctionalInterface
    public interface FrameEnd {
        void reached(long at, long clock) throws IOException;
    }

    /** Enough shares for a scrubber's every pixel. */
    public static final int FINE = 1000;

    private static final long SHORTEST_STRETCH_MILLIS = 10;

    private final long eventsPerFrame;
    /** Stretches grow with the time gone by, which keeps a run of any length to a few frames for each share. */
    private final int stretchesPerElapsed;

    private final FrameEnd end;
    private final Elapsed elapsed = new Elapsed();
    private long pending;
    private long stretchEnd;
    private long at;
    private long clock;

    public Pace(long events, int shares, FrameEnd end) {
        this.eventsPerFrame = events / shares + 1;
        this.stretchesPerElapsed = shares / 2;
        this.end = end;
    }

    /** Call it before the event is reduced, since it may end the frame before it. */
    public void next(Envelope event) throws IOException {
        long now = elapsed.at(event);
        if (pending >= eventsPerFrame || now >= stretchEnd) {
            finish();
            stretchEnd = now + Math.max(SHORTEST_STRETCH_MILLIS, now / stretchesPerElapsed);
        }
        pending++;
        at = now;
        clock = event.at();
    }

    /** Ends the frame, if it has any event. */
    public void finish() throws IOException {
        if (pending > 0) {
            end.reached(at, clock);
            pending = 0;
        }
    }
}
