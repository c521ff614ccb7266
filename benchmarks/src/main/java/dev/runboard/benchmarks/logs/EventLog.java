package dev.runboard.benchmarks.logs;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.json.Json;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** The events of one publisher, numbered and timed as they are added. */
public final class EventLog {
    private final List<Envelope> events = new ArrayList<>();
    private long clock = 1_700_000_000_000L;

    public void add(int millisLater, RunEvent event) {
        clock += millisLater;
        events.add(new Envelope(events.size() + 1L, "fork-1", events.size() + 1L, clock, event));
    }

    public int size() {
        return events.size();
    }

    /** The log as NDJSON, in parts of this many events. */
    public List<byte[]> batches(int size) {
        List<byte[]> batches = new ArrayList<>();
        for (int from = 0; from < events.size(); from += size) {
            ByteArrayOutputStream batch = new ByteArrayOutputStream();
            for (Envelope event : events.subList(from, Math.min(from + size, events.size()))) {
                batch.writeBytes(Json.write(event));
                batch.write('\n');
            }
            batches.add(batch.toByteArray());
        }
        return batches;
    }
}
