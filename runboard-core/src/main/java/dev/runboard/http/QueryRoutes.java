package dev.runboard.http;

import dev.runboard.http.Route.Call;
import dev.runboard.runs.Runs;
import dev.runboard.triage.FailingTests;
import dev.runboard.triage.FailureReports;

/** The routes that pick from the stored runs and their tests, so that a caller need not fetch them all. */
final class QueryRoutes {
    private static final int MOST_TESTS = 100_000;

    private QueryRoutes() {}

    static Response failures(Call call, Runs runs) {
        int offset = Input.count(call.request(), "offset", 0, Integer.MAX_VALUE);
        int limit = Input.count(call.request(), "limit", 100, MOST_TESTS);
        return Response.json(200, FailingTests.of(runs.view(call.id()), offset, limit));
    }

    static Response failure(Call call, Runs runs) {
        return Response.json(200, FailureReports.of(runs.view(call.id()), Input.text(call.request(), "test")));
    }
}
