package dev.runboard.http.api;

import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import java.io.IOException;
import java.util.List;

/** The routes by which results come from elsewhere. */
final class IntakeRoutes {
    private final ImportRoute imports = new ImportRoute();

    final List<Route> all = List.of(
            new Route(
                    "POST",
                    "imports",
                    Right.PUBLISH,
                    call -> imports.answer(call, call.board().runs())),
            new Route("POST", "runs/{id}/events", Right.PUBLISH, Place.HOLDER, Input::largeBody, IntakeRoutes::append),
            new Route(
                    "PUT",
                    "runs/{id}/attachments/*",
                    Right.PUBLISH,
                    Place.HOLDER,
                    Input::largeBody,
                    IntakeRoutes::attach));

    private static Response append(Call call) throws IOException {
        return Response.json(200, call.board().runs().receive(call.id(), Input.batch(call.request())));
    }

    private static Response attach(Call call) throws IOException {
        call.board().runs().attach(call.id(), call.rest(), Input.largeBody(call.request()));
        return Response.empty(204);
    }
}
