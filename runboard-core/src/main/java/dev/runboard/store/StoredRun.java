package dev.runboard.store;

import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.model.RunSummary;
import org.jspecify.annotations.Nullable;

/**
 * What the store knows of a run without reading its log.
 *
 * @param end the size of the log
 * @param summary null while the run is live, or if its summary is missing or damaged: then the log has the answer
 */
public record StoredRun(String id, long end, @Nullable RunSummary summary, boolean ejected, boolean deleted) {
    public static StoredRun of(String id, long end, byte @Nullable [] summary, boolean ejected, boolean deleted) {
        return new StoredRun(id, end, summary == null ? null : read(id, summary), ejected, deleted);
    }

    private static @Nullable RunSummary read(String id, byte[] json) {
        try {
            RunSummary summary = Json.read(json, RunSummary.class);
            return id.equals(summary.id()) && !summary.live() ? summary : null;
        } catch (MalformedJsonException e) {
            return null;
        }
    }
}
