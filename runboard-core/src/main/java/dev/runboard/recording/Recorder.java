package dev.runboard.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.event.Envelope;
import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.reducer.RunReducer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Writes a {@link Recording} from a log, a frame to a line. The same log always gives the same bytes.
 *
 * <p>A frame ends when its stretch of time is over, or when it has its share of the events. So a short run has a frame
 * for each event, and one that does thousands of steps in a moment can still be scrubbed through.
 */
public final class Recorder {
    private static final int SHARES = 1000;
    private static final long SHORTEST_STRETCH_MILLIS = 10;
    /** Stretches grow with the time gone by, which keeps a run of any length to a few thousand frames. */
    private static final int STRETCHES_PER_ELAPSED = 500;

    private final RunReducer reducer;
    private final long eventsPerFrame;
    private final OutputStream out;
    private final Elapsed elapsed = new Elapsed();
    private final Set<Long> tests = new TreeSet<>();
    private final Set<Long> touched = new TreeSet<>();
    private long writtenCursor;
    private long pending;
    private long stretchEnd;
    private long at;
    private long clock;

    /** The number of events only sets the size of a frame. */
    public Recorder(String runId, long events, OutputStream out) throws IOException {
        this.reducer = RunReducer.whole(runId);
        this.eventsPerFrame = events / SHARES + 1;
        this.out = out;
        write("{\"format\":\"" + Recording.FORMAT + "\",\"version\":" + Recording.VERSION + ",\"frames\":[");
    }

    /** Takes the next event of the log. */
    public void add(Envelope event) throws IOException {
        long now = elapsed.at(event);
        if (pending >= eventsPerFrame || now >= stretchEnd) {
            endFrame();
            stretchEnd = now + Math.max(SHORTEST_STRETCH_MILLIS, now / STRETCHES_PER_ELAPSED);
        }

        reducer.apply(event);
        reducer.testOf(event).ifPresent(test -> {
            tests.add(test);
            touched.add(test);
        });
        if (reducer.changedUnfinishedTests()) {
            touched.addAll(tests);
        }
        pending++;
        at = now;
        clock = event.at();
    }

    /** Ends the document, and leaves the stream open. */
    public void finish() throws IOException {
        endFrame();
        write("\n]}\n");
    }

    private void endFrame() throws IOException {
        if (pending == 0) {
            return;
        }
        List<Changes> changes = new ArrayList<>();
        changes.add(reducer.outlineChanges(writtenCursor, Integer.MAX_VALUE));
        for (long test : touched) {
            Changes detail = reducer.detailChanges(test, writtenCursor, Integer.MAX_VALUE);
            if (!detail.entities().isEmpty() || !detail.removed().isEmpty()) {
                changes.add(detail);
            }
        }
        write(writtenCursor == 0 ? "\n" : ",\n");
        out.write(Json.write(new Frame(at, clock, changes)));
        writtenCursor = reducer.cursor();
        touched.clear();
        pending = 0;
    }

    private void write(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }
}
