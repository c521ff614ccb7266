package dev.runboard.http.api;

import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.trends.Scope;
import dev.runboard.trends.TestQuery;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.TrendSource;
import java.util.List;

/** The routes about many runs: a test's history, a suite's trend and the flaky ledger. */
final class TrendRoutes {
    private static final int MOST_RUNS = 500;
    private static final int MOST_TESTS = 100_000;

    static final List<Route> ALL = List.of(
            new Route("GET", "flaky", Right.VIEW, TrendRoutes::flaky),
            new Route("GET", "test-history", Right.VIEW, TrendRoutes::history),
            new Route("GET", "trends", Right.VIEW, TrendRoutes::trend));

    private TrendRoutes() {}

    private static Response history(Call call) {
        Request request = call.request();
        String test = Input.text(request, "test");
        if (test == null) {
            throw Refusal.ofField(
                    "test", "The parameter \"test\" is missing. Give a test's identity, such as Transfers/Settles.");
        }
        String run = Input.text(request, "run");
        Long node = Input.id(request, "node");
        if ((run == null) != (node == null)) {
            throw Refusal.ofField(
                    run == null ? "run" : "node",
                    "The parameters \"run\" and \"node\" name a test together. Give both, or neither.");
        }
        TestQuery query = new TestQuery(
                test,
                Input.text(request, "variant"),
                Input.count(request, "occurrence", 0, Integer.MAX_VALUE),
                run,
                node,
                Input.count(request, "offset", 0, Integer.MAX_VALUE),
                Input.count(request, "limit", 20, MOST_RUNS));
        return Response.json(200, call.board().trends().history(scope(request), query));
    }

    private static Response trend(Call call) {
        Request request = call.request();
        String word = Input.text(request, "source");
        TrendSource source = word == null
                ? null
                : switch (word) {
                    case "application" -> TrendSource.APPLICATION;
                    case "build" -> TrendSource.BUILD;
                    default ->
                        throw Refusal.ofField(
                                "source", "There is no source \"" + word + "\". Use application or build.");
                };
        return Response.json(
                200, call.board().trends().trend(scope(request), source, Input.count(request, "runs", 50, MOST_RUNS)));
    }

    private static Response flaky(Call call) {
        Request request = call.request();
        return Response.json(
                200,
                call.board()
                        .trends()
                        .flaky(
                                scope(request),
                                Input.count(request, "runs", 50, MOST_RUNS),
                                Input.count(request, "limit", 100, MOST_TESTS)));
    }

    private static Scope scope(Request request) {
        return new Scope(
                Input.text(request, "suite"),
                Input.text(request, "repository"),
                Input.text(request, "branch"),
                Input.text(request, "environment"));
    }
}
