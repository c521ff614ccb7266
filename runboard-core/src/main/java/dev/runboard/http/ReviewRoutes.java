package dev.runboard.http;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.http.Route.Call;
import dev.runboard.json.Json;
import dev.runboard.notification.Bulletins;
import dev.runboard.review.Reviews;
import dev.runboard.review.StaleReview;
import dev.runboard.wire.ReviewConflict;
import dev.runboard.wire.ReviewRequest;
import java.io.IOException;

/** Reviews, and the notifications that a page asks for when the board says that there are new ones. */
final class ReviewRoutes {
    private ReviewRoutes() {}

    static Response review(Call call, Reviews reviews) throws IOException {
        ReviewRequest wanted = Input.exactJson(call.request(), ReviewRequest.class);
        try {
            return Response.json(200, reviews.add(call.id(), wanted, call.person()));
        } catch (StaleReview stale) {
            ReviewConflict problem =
                    new ReviewConflict("Conflict", 409, String.valueOf(stale.getMessage()), stale.latest());
            return Response.bytes(409, "application/problem+json", Json.write(problem));
        }
    }

    static Response list(Call call, Reviews reviews) {
        return Response.json(200, reviews.of(call.id()));
    }

    /** With no cursor there is nothing to tell, but where to go on from. */
    static Response notifications(Call call, Bulletins bulletins) {
        return Response.json(
                200, bulletins.after(requireNonNullElse(Input.id(call.request(), "after"), bulletins.latest())));
    }
}
