package dev.runboard.http.api;

import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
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
import java.util.List;

/** The routes of plans and ladders. */
final class PlanRoutes {
    private static final int USUAL_RUNS = 50;
    private static final int MOST_RUNS = 500;

    static final List<Route> ALL = List.of(
            new Route("GET", "plans", Right.VIEW, Place.COORDINATOR, PlanRoutes::list),
            new Route("POST", "plans", Right.MANAGE, Place.COORDINATOR, PlanRoutes::create),
            new Route("GET", "plans/{id}", Right.VIEW, Place.COORDINATOR, PlanRoutes::detail),
            new Route("PUT", "plans/{id}", Right.MANAGE, Place.COORDINATOR, PlanRoutes::change),
            new Route("DELETE", "plans/{id}", Right.MANAGE, Place.COORDINATOR, PlanRoutes::delete),
            new Route("GET", "plans/{id}/runs", Right.VIEW, Place.COORDINATOR, PlanRoutes::runs),
            steering(Control.TOP_UP),
            steering(Control.PAUSE),
            steering(Control.RESUME),
            steering(Control.HALT),
            steering(Control.HALT_ALL),
            steering(Control.START_OVER));

    private PlanRoutes() {}

    private static Plans plans(Call call) {
        return call.coordinator().plans();
    }

    private static Response list(Call call) {
        return Response.json(200, plans(call).listing());
    }

    private static Response detail(Call call) {
        return Response.json(200, plans(call).detail(call.id()));
    }

    private static Response runs(Call call) {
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
        int offset = Input.count(request, "offset", 0, Integer.MAX_VALUE);
        int limit = Input.count(request, "limit", USUAL_RUNS, MOST_RUNS);
        return Response.json(200, plans(call).runs(call.id(), choice, offset, limit));
    }

    private static Response create(Call call) throws IOException {
        PlanDetail created = plans(call).create(Input.exactJson(call.request(), PlanDefinition.class), call.userName());
        return Response.json(201, created)
                .with("Location", "plans/" + created.plan().id());
    }

    private static Response change(Call call) throws IOException {
        PlanDefinition wanted = Input.exactJson(call.request(), PlanDefinition.class);
        try {
            return Response.json(200, plans(call).change(call.id(), wanted, call.userName()));
        } catch (StaleEdit e) {
            return conflict(e);
        }
    }

    private static Response delete(Call call) {
        Long revision = Input.number(call.request(), "revision", Integer.MAX_VALUE);
        try {
            plans(call).delete(call.id(), revision == null ? null : revision.intValue(), call.userName());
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
    private static Route steering(Control control) {
        return new Route(
                "POST",
                "plans/{id}/" + control.word(),
                control == Control.START_OVER ? Right.MANAGE : Right.RUN,
                Place.COORDINATOR,
                call -> Response.json(200, plans(call).steer(call.id(), control, call.userName())));
    }
}
