package dev.runboard.http;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.access.Right;
import dev.runboard.board.RunningBoard;
import dev.runboard.http.Route.Call;
import dev.runboard.queue.Stop;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.StartRequest;
import dev.runboard.wire.StartedRun;
import dev.runboard.wire.StopRequest;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Starting a run, and the queue that it then waits in. */
final class QueueRoutes {
    private QueueRoutes() {}

    static Response start(Call call, RunningBoard board) throws IOException {
        boolean atOnce = skipsQueue(call);
        StartRequest wanted = Input.exactJson(call.request(), StartRequest.class);
        // Only the host's own schedules may say that they are one.
        String via = "page".equals(wanted.via()) ? "page" : "cli".equals(wanted.via()) ? "cli" : "api";
        StartedRun run = board.starter().start(wanted, via, call.userName(), atOnce);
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

    static Response state(RunningBoard board) {
        return Response.json(200, board.queue().state());
    }

    static Route stopping(Stop stop, Supplier<RunningBoard> board) {
        return new Route("POST", "queue/" + stop.word(), Right.RUN, Place.COORDINATOR, call -> {
            List<String> seen =
                    Input.exactJson(call.request(), StopRequest.class).runs();
            Set<String> only = seen == null ? null : Set.copyOf(seen);
            return Response.json(200, board.get().coordinator().plans().stopQueue(stop, only, call.userName()));
        });
    }
}
