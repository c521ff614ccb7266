package dev.runboard.http.api;

import dev.runboard.history.RunQuery;
import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import java.util.List;

/** The routes that search, filter and sort the stored runs. */
final class HistoryRoutes {
    private static final int PAGE = 50;
    private static final int MOST_RUNS = 500;

    static final List<Route> ALL = List.of(
            new Route("GET", "runs", Right.VIEW, HistoryRoutes::runs),
            new Route("GET", "run-facets", Right.VIEW, HistoryRoutes::facets),
            new Route(
                    "GET",
                    "collection-runs",
                    Right.VIEW,
                    call -> CollectionRoute.runs(call.board().runs())));

    private HistoryRoutes() {}

    private static Response runs(Call call) {
        Request request = call.request();
        int offset = Input.count(request, "offset", 0, Integer.MAX_VALUE);
        int limit = Input.count(request, "limit", PAGE, MOST_RUNS);
        return Response.json(
                200, call.board().history().find(new RunQuery(name -> Input.text(request, name), offset, limit)));
    }

    private static Response facets(Call call) {
        return Response.json(200, call.board().history().facets());
    }
}
