package dev.runboard.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent.SourceKept;
import dev.runboard.json.Json;
import dev.runboard.model.Changes;
import dev.runboard.model.SourceFile;
import dev.runboard.reducer.RunReducer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Writes a {@link Recording} from a log, a frame to a line. The same log always gives the same bytes. */
public final class Recorder {
    private final RunReducer reducer;
    private final Pace pace;
    private final OutputStream out;
    private final Set<Long> tests = new TreeSet<>();
    private final Set<Long> touched = new TreeSet<>();
    private final Map<Long, Envelope> sourceEvents = new HashMap<>();
    private long writtenCursor;

    /** The number of events only sets the size of a frame. */
    public Recorder(String runId, long events, OutputStream out) throws IOException {
        this.reducer = RunReducer.whole(runId);
        this.pace = new Pace(events, Pace.FINE, this::endFrame);
        this.out = out;
        write("{\"format\":\"" + Recording.FORMAT + "\",\"version\":" + Recording.VERSION + ",\"frames\":[");
    }

    /** Takes the next event of the log. */
    public void add(Envelope event) throws IOException {
        pace.next(event);

        reducer.apply(event);
        if (event.event() instanceof SourceKept) {
            sourceEvents.put(event.seq(), event);
        }
        reducer.testOf(event).ifPresent(test -> {
            tests.add(test);
            touched.add(test);
        });
        if (reducer.changedUnfinishedTests()) {
            touched.addAll(tests);
        }
    }

    /** Ends the document, and leaves the stream open. */
    public void finish() throws IOException {
        pace.finish();
        write("\n]");
        List<SourceFile> sources = reducer.sources().files().stream()
                .flatMap(file ->
                        reducer
                                .sources()
                                .find(file, seqs -> List.of(requireNonNull(sourceEvents.get(seqs[0]))))
                                .stream())
                .toList();
        if (!sources.isEmpty()) {
            write(",\n\"sources\":");
            out.write(Json.write(sources));
        }
        write("}\n");
    }

    private void endFrame(long at, long clock) throws IOException {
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
    }

    private void write(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }
}
