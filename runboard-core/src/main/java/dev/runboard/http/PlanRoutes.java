package dev.runboard.http;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.access.Right;
import dev.runboard.board.RunningBoard;
import dev.runboard.http.Route.Call;
import dev.runboard.json.Json;
import dev.runboard.plans.Control;
import dev.runboard.plans.Plans;
import dev.runboard.plans.RunChoice;
import dev.runboard.plans.StaleEdit;
import dev.runboard.plans.view.PlanConflict;
import dev.runboard.plans.view.PlanDefinition;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.util.function.Supplier;

/** The routes of plans and ladders. */
final class PlanRoutes {
    private static final int USUAL_RUNS = 50;
    private static final int MOST_RUNS = 500;

    private final Supplier<RunningBoard> board;

    PlanRoutes(Supplier<RunningBoard> board) {
        this.board = board;
    }

    private Plans plans() {
        return board.get().coordinator().plans();
    }

    Response list() {
        return Response.json(200, plans().listing());
    }

    Response detail(Call call) {
        return Response.json(200, plans().detail(call.id()));
    }

    Response runs(Call call) {
        Request request = call.request();
        String list = Input.text(request, "list");
        if (list != null && !list.equals("unreviewed")) {
            throw Refusal.ofField("list", "A plan has no list \"" + list + "\". Use unreviewed, or leave it out.");
        }
        RunChoice choice = new RunChoice(
                Input.text(request, "rung"),
                Input.text(request, "scenario"),
                Input.text(request, "variant"),
                list != null);
        long offset = requireNonNullElse(Input.number(request, "offset", Integer.MAX_VALUE), 0L);
        long limit = requireNonNullElse(Input.number(request, "limit", MOST_RUNS), (long) USUAL_RUNS);
        return Response.json(200, plans().runs(call.id(), choice, (int) offset, (int) limit));
    }

    Response create(Call call) throws IOException {
        PlanDetail created = plans().create(Input.exactJson(call.request(), PlanDefinition.class), call.userName());
        return Response.json(201, created)
                .with("Location", "plans/" + created.plan().id());
    }

    Response change(Call call) throws IOException {
        PlanDefinition wanted = Input.exactJson(call.request(), PlanDefinition.class);
        try {
            return Response.json(200, plans().change(call.id(), wanted, call.userName()));
        } catch (StaleEdit e) {
            return conflict(e);
        }
    }

    Response delete(Call call) {
        Long revision = Input.number(call.request(), "revision", Integer.MAX_VALUE);
        try {
            plans().delete(call.id(), revision == null ? null : revision.intValue(), call.userName());
            return Response.empty(204);
        } catch (StaleEdit e) {
            return conflict(e);
        }
    }

    private static Response conflict(StaleEdit stale) {
        PlanConflict body = new PlanConflict("Conflict", 409, String.valueOf(stale.getMessage()), stale.current());
        return Response.bytes(409, "application/problem+json", Json.write(body));
    }

    /** Starting over discards counts, so it needs what editing does. */
    Route steering(Control control) {
        return new Route(
                "POST",
                "plans/{id}/" + control.word(),
                control == Control.START_OVER ? Right.MANAGE : Right.RUN,
                Place.COORDINATOR,
                call -> Response.json(200, plans().steer(call.id(), control, call.userName())));
    }
}
