package dev.runboard.http.api;

import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.runners.Capacity;
import dev.runboard.runners.Runners;
import dev.runboard.wire.RunnerList;
import dev.runboard.wire.RunnerRegistration;
import dev.runboard.wire.RunnerReport;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** What resident runners say and are told, and what readers see of them. */
final class RunnerRoutes {
    private static final int LIGHT = 1 << 20;
    private static final int MOST_DISCARDED = 256 << 20;

    /** Many tests take several times their size while they are read or written, so one request does that at a time. */
    private final Object heavy = new Object();

    final List<Route> all = List.of(
            new Route("GET", "runs/{id}/offer", Right.VIEW, this::offer),
            new Route("GET", "runners", Right.VIEW, Place.COORDINATOR, this::list),
            new Route("GET", "runners/{id}", Right.VIEW, Place.COORDINATOR, this::detail),
            new Route(
                    "PUT",
                    "runners/{id}",
                    Right.PUBLISH,
                    Place.COORDINATOR,
                    RunnerRoutes::registration,
                    this::register),
            new Route("DELETE", "runners/{id}", Right.MANAGE, Place.COORDINATOR, this::remove),
            new Route("POST", "runners/{id}/poll", Right.PUBLISH, Place.COORDINATOR, this::poll));

    private Response list(Call call) {
        return Response.json(200, new RunnerList(call.coordinator().runners().entries()));
    }

    private Response detail(Call call) {
        synchronized (heavy) {
            return Response.json(200, call.coordinator().runners().detail(call.id()));
        }
    }

    private static byte[] registration(Request request) throws IOException {
        int most = Capacity.HERE.mostOfOne();
        InputStream in = request.body();
        byte[] body = in.readNBytes(most + 1);
        if (body.length > most) {
            // A runner that is cut off while it sends never reads the reason, and tries for ever.
            long unused = in.skip(MOST_DISCARDED);
            throw Capacity.HERE.tooLarge();
        }
        return body;
    }

    private Response register(Call call) throws IOException {
        Runners runners = call.coordinator().runners();
        byte[] body = registration(call.request());
        if (body.length < LIGHT) {
            return register(runners, call.id(), body);
        }
        synchronized (heavy) {
            return register(runners, call.id(), body);
        }
    }

    private static Response register(Runners runners, String id, byte[] body) {
        return Response.json(200, runners.register(id, Input.json(body, RunnerRegistration.class), body.length));
    }

    private Response poll(Call call) throws IOException {
        RunnerReport report = Input.json(call.request(), RunnerReport.class);
        return Response.json(200, call.coordinator().runners().poll(call.id(), report));
    }

    private Response remove(Call call) {
        call.coordinator().runners().remove(call.id());
        return Response.empty(204);
    }

    private Response offer(Call call) {
        return Response.json(200, call.board().offer(call.id()));
    }
}
