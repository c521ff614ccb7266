package dev.runboard.http.api;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.host.Right;
import dev.runboard.http.Input;
import dev.runboard.http.Response;
import dev.runboard.http.api.Route.Call;
import dev.runboard.queue.Stop;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.Presence;
import dev.runboard.wire.StartRequest;
import dev.runboard.wire.StartedRun;
import dev.runboard.wire.StopRequest;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Starting a run, the queue that it then waits in, and steering it until it ends. */
final class QueueRoutes {
    static final List<Route> ALL = List.of(
            new Route("POST", "runs", Right.RUN, Place.BY_START_REQUEST, QueueRoutes::start),
            new Route("GET", "queue", Right.VIEW, QueueRoutes::state),
            stopping(Stop.CLEAR_PENDING),
            stopping(Stop.KILL_ACTIVE),
            stopping(Stop.STOP_ALL),
            new Route("POST", "runs/{id}/cancel", Right.RUN, QueueRoutes::cancel),
            new Route("POST", "runs/{id}/presence", Right.RUN, Place.HOLDER, QueueRoutes::presence),
            new Route("POST", "runs/{id}/keep", Right.RUN, Place.HOLDER, QueueRoutes::keep),
            new Route("POST", "runs/{id}/debug", Right.RUN, Place.HOLDER, DebugRoute::answer));

    private QueueRoutes() {}

    private static Response start(Call call) throws IOException {
        boolean atOnce = skipsQueue(call);
        StartRequest wanted = Input.exactJson(call.request(), StartRequest.class);
        // Only the host's own schedules may say that they are one.
        String via = "page".equals(wanted.via()) ? "page" : "cli".equals(wanted.via()) ? "cli" : "api";
        StartedRun run = call.board().starter().start(wanted, via, call.userName(), atOnce);
        return Response.json(202, run).with("Location", "runs/" + run.id());
    }

    private static boolean skipsQueue(Call call) {
        String queue = requireNonNullElse(Input.text(call.request(), "queue"), "true");
        if (!queue.matches("true|false")) {
            throw new Refusal(Kind.INVALID, "The parameter \"queue\" is \"" + queue + "\". Use true or false.");
        }
        if (queue.equals("false") && !call.rights().contains(Right.MANAGE)) {
            throw new Refusal(
                    Kind.NOT_ALLOWED,
                    "Skipping the queue needs the \"manage\" right. Let the run wait its turn, or ask for that right.");
        }
        return queue.equals("false");
    }

    private static Response state(Call call) {
        return Response.json(200, call.board().queue().state());
    }

    private static Route stopping(Stop stop) {
        return new Route("POST", "queue/" + stop.word(), Right.RUN, Place.COORDINATOR, call -> {
            List<String> seen =
                    Input.exactJson(call.request(), StopRequest.class).runs();
            Set<String> only = seen == null ? null : Set.copyOf(seen);
            return Response.json(200, call.coordinator().plans().stopQueue(stop, only, call.userName()));
        });
    }

    private static Response cancel(Call call) {
        String user = call.userName();
        call.board().queue().cancel(call.id(), user == null ? "Cancelled on request." : "Cancelled by " + user + ".");
        return Response.json(202, call.board().runs().summary(call.id()));
    }

    private static Response presence(Call call) throws IOException {
        boolean tied = call.board().queue().report(call.id(), Input.json(call.request(), Presence.class));
        return tied
                ? Response.empty(204)
                : Response.json(200, call.board().runs().summary(call.id()));
    }

    private static Response keep(Call call) {
        call.board().queue().keepRunning(call.id());
        return Response.empty(204);
    }
}
