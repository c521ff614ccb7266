package dev.runboard.http.api;

import dev.runboard.host.Right;
import dev.runboard.http.FollowRoutes;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.http.Streams;
import dev.runboard.http.api.Route.Call;
import dev.runboard.settings.Settings;
import dev.runboard.wire.BoardLink;
import dev.runboard.wire.Session;
import java.util.List;

/** The routes about the console as a whole, and its stream. */
final class BoardRoutes {
    private final Settings settings;
    private final Streams streams;

    final List<Route> all = List.of(
            new Route("GET", "session", Right.VIEW, this::session),
            new Route(
                    "GET",
                    "board",
                    Right.VIEW,
                    call -> Response.json(200, call.board().overview())),
            new Route(
                    "GET",
                    "catalog",
                    Right.VIEW,
                    call -> Response.json(200, call.board().catalog().listing())),
            new Route("GET", "stream", Right.VIEW, this::stream),
            new Route("GET", "news", Right.VIEW, this::news),
            new Route("GET", "ready", Right.VIEW, this::ready),
            new Route(
                    "GET",
                    "replicas",
                    Right.VIEW,
                    call -> Response.json(200, call.board().whereabouts().list())));

    BoardRoutes(Settings settings, Streams streams) {
        this.settings = settings;
        this.streams = streams;
    }

    private Response session(Call call) {
        Request.CsrfToken csrf = call.request().csrfToken();
        List<BoardLink> boards = settings.boards().entrySet().stream()
                .map(named -> new BoardLink(named.getKey(), named.getValue()))
                .toList();
        return Response.json(
                200,
                new Session(
                        settings.name(),
                        settings.environment(),
                        settings.standalone(),
                        call.userName(),
                        call.rights().stream().sorted().toList(),
                        csrf == null ? null : csrf.header(),
                        csrf == null ? null : csrf.value(),
                        boards.isEmpty() ? null : boards));
    }

    private Response ready(Call call) {
        return Response.json(200, call.board().ready(Input.text(call.request(), "version")));
    }

    private Response stream(Call call) {
        return FollowRoutes.stream(call.request(), call.board(), streams);
    }

    private Response news(Call call) {
        return FollowRoutes.poll(call.request(), call.board(), streams);
    }
}
