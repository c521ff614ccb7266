package dev.runboard.http.api;

import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.triage.FailingTests;
import dev.runboard.triage.FailureReports;
import java.util.List;

/** The routes that pick from the stored runs and their tests, so that a caller need not fetch them all. */
final class QueryRoutes {
    private static final int MOST_TESTS = 100_000;

    static final List<Route> ALL = List.of(
            new Route("GET", "runs/{id}/failures", Right.VIEW, QueryRoutes::failures),
            new Route("GET", "runs/{id}/failure", Right.VIEW, QueryRoutes::failure));

    private QueryRoutes() {}

    private static Response failures(Call call) {
        int offset = Input.count(call.request(), "offset", 0, Integer.MAX_VALUE);
        int limit = Input.count(call.request(), "limit", 100, MOST_TESTS);
        return Response.json(200, FailingTests.of(call.board().runs().view(call.id()), offset, limit));
    }

    private static Response failure(Call call) {
        return Response.json(
                200, FailureReports.of(call.board().runs().view(call.id()), Input.text(call.request(), "test")));
    }
}
