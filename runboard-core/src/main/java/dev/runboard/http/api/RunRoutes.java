package dev.runboard.http.api;

import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.runs.RunView;
import dev.runboard.runs.Runs;
import java.io.IOException;
import java.util.List;

/** Reading one run, in each of its forms, and ejecting it. */
final class RunRoutes {
    private final RecordingRoute recordings = new RecordingRoute();

    final List<Route> all = List.of(
            new Route("GET", "runs/{id}", Right.VIEW, RunRoutes::summary),
            new Route("GET", "runs/{id}/outline", Right.VIEW, RunRoutes::outline),
            new Route("GET", "runs/{id}/changes", Right.VIEW, RunRoutes::changes),
            new Route("GET", "runs/{id}/events", Right.VIEW, RunRoutes::events),
            new Route(
                    "GET",
                    "runs/{id}/source",
                    Right.VIEW,
                    call -> SourceRoute.answer(call, call.board().runs())),
            new Route("GET", "runs/{id}/recording", Right.VIEW, this::recording),
            new Route("GET", "runs/{id}/export", Right.VIEW, RunRoutes::export),
            new Route("GET", "runs/{id}/images", Right.VIEW, RunRoutes::images),
            new Route("GET", "runs/{id}/attachments/*", Right.VIEW, RunRoutes::attachment),
            new Route("POST", "runs/{id}/eject", Right.MANAGE, RunRoutes::eject));

    private static Response summary(Call call) {
        return Response.json(200, call.board().runs().summary(call.id()));
    }

    private static Response images(Call call) {
        return Response.json(200, call.board().runs().get(call.id()).images());
    }

    private static Response outline(Call call) throws IOException {
        return OutlineRoute.answer(call.request(), call.board().runs().view(call.id()));
    }

    private static Response changes(Call call) {
        RunView run = call.board().runs().view(call.id());
        return Response.json(200, run.changes(Input.id(call.request(), "test"), Input.cursor(call.request(), "after")));
    }

    private static Response events(Call call) {
        return Response.json(
                200,
                call.board()
                        .runs()
                        .view(call.id())
                        .events(Input.id(call.request(), "test"), Input.cursor(call.request(), "after")));
    }

    private Response recording(Call call) throws IOException {
        return recordings.answer(call.request(), call.board().runs().get(call.id()));
    }

    private static Response export(Call call) {
        return ExportRoute.answer(
                call.request(), call.board().runs().get(call.id()), call.board().exports());
    }

    private static Response attachment(Call call) {
        return AttachmentAnswer.of(call.rest(), call.board().runs().attachment(call.id(), call.rest()));
    }

    private static Response eject(Call call) {
        Runs runs = call.board().runs();
        runs.archive().eject(runs.summary(call.id()));
        return Response.json(200, runs.summary(call.id()));
    }
}
