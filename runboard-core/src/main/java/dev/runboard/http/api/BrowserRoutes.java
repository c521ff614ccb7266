package dev.runboard.http.api;

import dev.runboard.engine.BrowserDesk;
import dev.runboard.host.Right;
import dev.runboard.http.HttpProblem;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.BrowserFile;
import dev.runboard.wire.BrowserReport;
import dev.runboard.wire.JudgeRequest;
import java.io.IOException;
import java.util.List;

/** The routes by which an executing page gets its modules, reports, attaches a file and has a text judged. */
final class BrowserRoutes {
    /** A file's 10 MB in Base64, and room for the rest. */
    private static final int MOST_FILE = 15 << 20;

    static final List<Route> ALL = List.of(
            new Route("POST", "runs/{id}/browser", Right.RUN, Place.HOLDER, BrowserRoutes::report),
            new Route(
                    "POST",
                    "runs/{id}/browser/attachments",
                    Right.RUN,
                    Place.HOLDER,
                    BrowserRoutes::file,
                    BrowserRoutes::attach),
            new Route("POST", "runs/{id}/browser/judge", Right.RUN, Place.HOLDER, BrowserRoutes::judge),
            new Route("GET", "runs/{id}/modules/*", Right.RUN, Place.HOLDER, BrowserRoutes::module));

    private BrowserRoutes() {}

    private static byte[] file(Request request) throws IOException {
        return Input.body(request, MOST_FILE);
    }

    private static Response attach(Call call) throws IOException {
        BrowserDesk desk = deskOf(call);
        BrowserFile file = Input.json(file(call.request()), BrowserFile.class);
        desk.evidenceOf(file.ticket(), file.page(), file.turn()).attach(file);
        return Response.empty(204);
    }

    private static Response judge(Call call) throws IOException {
        BrowserDesk desk = deskOf(call);
        JudgeRequest request = Input.json(call.request(), JudgeRequest.class);
        return Response.json(
                200,
                desk.evidenceOf(request.ticket(), request.page(), request.turn())
                        .judge(request));
    }

    private static BrowserDesk deskOf(Call call) {
        return call.board()
                .queue()
                .deskOf(call.id())
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.CONFLICT,
                        "Run " + call.id() + " is over, or has no browser scenario to execute."));
    }

    private static Response report(Call call) throws IOException {
        BrowserReport report = Input.json(call.request(), BrowserReport.class);
        return call.board()
                .queue()
                .deskOf(call.id())
                .map(desk -> {
                    Response answer = Response.json(200, desk.exchange(report));
                    call.board().runs().get(call.id()).tryToFlush();
                    return answer;
                })
                .orElse(Response.empty(204));
    }

    private static Response module(Call call) throws IOException {
        BrowserDesk desk = call.board()
                .queue()
                .deskOf(call.id())
                .orElseThrow(() -> new HttpProblem(404, "Modules are served only while their run is live."));
        return Response.bytes(200, "text/javascript;charset=UTF-8", desk.module(call.rest()));
    }
}
