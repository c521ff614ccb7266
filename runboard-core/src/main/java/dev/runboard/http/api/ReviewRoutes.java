package dev.runboard.http.api;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.json.Json;
import dev.runboard.notification.Bulletins;
import dev.runboard.review.StaleReview;
import dev.runboard.wire.ReviewConflict;
import dev.runboard.wire.ReviewRequest;
import java.io.IOException;
import java.util.List;

/** Reviews, and the notifications that a page asks for when the board says that there are new ones. */
final class ReviewRoutes {
    static final List<Route> ALL = List.of(
            new Route("PUT", "runs/{id}/review", Right.MANAGE, Place.COORDINATOR, ReviewRoutes::review),
            new Route("GET", "runs/{id}/reviews", Right.VIEW, Place.COORDINATOR, ReviewRoutes::list),
            new Route("GET", "notifications", Right.VIEW, Place.COORDINATOR, ReviewRoutes::notifications));

    private ReviewRoutes() {}

    private static Response review(Call call) throws IOException {
        ReviewRequest wanted = Input.exactJson(call.request(), ReviewRequest.class);
        try {
            return Response.json(200, call.coordinator().reviews().add(call.id(), wanted, call.person()));
        } catch (StaleReview stale) {
            ReviewConflict problem =
                    new ReviewConflict("Conflict", 409, String.valueOf(stale.getMessage()), stale.latest());
            return Response.bytes(409, "application/problem+json", Json.write(problem));
        }
    }

    private static Response list(Call call) {
        return Response.json(200, call.coordinator().reviews().of(call.id()));
    }

    /** With no cursor there is nothing to tell, but where to go on from. */
    private static Response notifications(Call call) {
        Bulletins bulletins = call.coordinator().bulletins();
        return Response.json(
                200, bulletins.after(requireNonNullElse(Input.id(call.request(), "after"), bulletins.latest())));
    }
}
