package dev.runboard.http;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.history.RunHistory;
import dev.runboard.history.RunQuery;

/** The routes that search, filter and sort the stored runs. */
final class HistoryRoutes {
    private static final int PAGE = 50;
    private static final int MOST_RUNS = 500;

    private HistoryRoutes() {}

    static Response runs(Request request, RunHistory history) {
        int offset = requireNonNullElse(Input.number(request, "offset", Integer.MAX_VALUE), 0)
                .intValue();
        int limit = requireNonNullElse(Input.number(request, "limit", MOST_RUNS), PAGE)
                .intValue();
        return Response.json(200, history.find(new RunQuery(name -> Input.text(request, name), offset, limit)));
    }

    static Response facets(RunHistory history) {
        return Response.json(200, history.facets());
    }
}
