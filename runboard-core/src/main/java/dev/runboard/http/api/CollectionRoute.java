package dev.runboard.http.api;

import static java.util.Objects.requireNonNull;

import dev.runboard.http.Response;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Runs;
import dev.runboard.wire.CollectionRuns;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the run that each collection's view shows. */
final class CollectionRoute {
    private CollectionRoute() {}

    static Response runs(Runs runs) {
        Map<String, RunSummary> shown = new LinkedHashMap<>();
        for (RunSummary run : runs.newest(each -> each.catalogued() && each.collection() != null, 0, Integer.MAX_VALUE)
                .runs()) {
            // Newest first, so an older one that is still live is further along in the queue.
            shown.merge(requireNonNull(run.collection()), run, (newer, older) -> older.live() ? older : newer);
        }
        return Response.json(200, new CollectionRuns(List.copyOf(shown.values())));
    }
}
